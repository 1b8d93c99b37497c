#include "transcript.h"
#include "unit.h"

enum { CASES = 700 };
static const char *const endings[] = {"\n", "\r\n", " \n", " \r\n", "  \r\n"};
static struct grid grid;
static char text[CASES * 300];

static void check_backend(const char *backend) {
    if (!backend_runs_here(backend)) skip();
    nm_solver *solver = solver_wanting(0);
    nm_solver_set_backend(solver, backend);
    assert_string_equal(nm_solver_backend(solver), backend);
    seed_samples(5);
    for (int round = 0; round < 150; round++) {
        struct timers timers =
            round % 3 ? random_timers(round % 5 ? 10 : 70) : (struct timers){6, ORACLE_FULL, false};
        if (round % 10 == 1) timers = random_rules(6);
        int expected[CASES];
        char *end = text + sprintf(text, "%d\n", CASES);
        for (int i = 0; i < CASES; i++) {
            random_grid(&grid, below(100) ? 8 : 9);
            expected[i] = oracle_minutes(&grid, timers, -1);
            end = write_grid(end, &grid, endings[round % 2 ? below(COUNT_OF(endings)) : 0]);
        }
        nm_reader *reader;
        nm_rules *rules = rules_of(timers);
        assert_int_equal(nm_reader_from_memory(text, (size_t)(end - text), &reader), NM_OK);
        int64_t minutes[CASES];
        size_t done = 0, count, capacity = round % 4 ? CASES : 1 + (size_t)below(20), calls = 0;
        for (; nm_solve_batch(solver, reader, rules, minutes, capacity, &count) == NM_OK; calls++) {
            assert_in_range(count, 1, capacity);
            for (size_t i = 0; i < count; i++) assert_int_equal(minutes[i], expected[done++]);
        }
        assert_int_equal(done, CASES);
        /* The general reader gives one case a call, so this shows that the backend did the work. */
        if (capacity == CASES && round % 10 != 1) assert_true(calls < CASES / 8);
        nm_reader_free(reader);
        nm_rules_free(rules);
    }
    nm_solver_free(solver);
}

TEST(portable_agrees_with_the_oracle) { check_backend("portable"); }
TEST(avx2_agrees_with_the_oracle) { check_backend("avx2"); }

TEST(every_byte_of_a_tidy_case_is_checked) {
    static const unsigned char spoilers[] = {0,   '\n', '\r', ' ', '/',  '0',  '2',
                                             '4', '5',  '8',  '9', 0x10, 0x21, 0xB1};
    seed_samples(6);
    for (size_t round = 0; round < 2 * COUNT_OF(endings); round++) {
        char *end = text + sprintf(text, "2\n");
        for (int i = 0; i < 2; i++) {
            int width = round < COUNT_OF(endings) ? 8 : 2 + below(7);
            scatter_grid(&grid, width, round == 0 ? 8 : 1 + below(8), 200, 150);
            end = write_grid(end, &grid, endings[round % COUNT_OF(endings)]);
        }
        for (char *at = text; at < end; at++) {
            char kept = *at;
            for (size_t i = 0; i < COUNT_OF(spoilers); i++) {
                *at = (char)spoilers[i];
                free(transcribe_every_way((struct reading){text, (size_t)(end - text)}, 0));
            }
            *at = kept;
            free(transcribe_every_way((struct reading){text, (size_t)(at - text)}, 0));
        }
    }
}

TEST(answers_do_not_depend_on_where_a_read_ends) {
    seed_samples(7);
    char *end = text + sprintf(text, "41\n");
    for (int i = 0; i < 40; i++) {
        random_grid(&grid, 8);
        end = write_grid(end, &grid, endings[i % 2 ? below(COUNT_OF(endings)) : 0]);
    }
    for (size_t chunk = 1; chunk < 300; chunk++) {
        char *transcript =
            transcribe_every_way((struct reading){text, (size_t)(end - text)}, chunk);
        assert_non_null(strstr(transcript, "case 41: expected a size"));
        free(transcript);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portable_agrees_with_the_oracle),
        cmocka_unit_test(avx2_agrees_with_the_oracle),
        cmocka_unit_test(every_byte_of_a_tidy_case_is_checked),
        cmocka_unit_test(answers_do_not_depend_on_where_a_read_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
