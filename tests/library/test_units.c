/* Rules and minutes as text. */
#include "unit.h"

/* Takes "name=value name=value". */
static nm_status parse(const char *words, nm_rules **rules, const char **culprit,
                       const char **expected) {
    static char text[200];
    nm_option options[10];
    size_t count = 0, at = 0;
    snprintf(text, sizeof text, "%s", words);
    for (char *name = strtok(text, "="); name; name = strtok(NULL, "="))
        options[count++] = (nm_option){name, strtok(NULL, " ")};
    nm_status status = nm_rules_parse(options, count, rules, &at, expected);
    if (status != NM_OK) *culprit = options[at].name;
    return status;
}

static nm_rules *rules_from(const char *words) {
    nm_rules *rules;
    const char *culprit, *expected;
    assert_int_equal(parse(words, &rules, &culprit, &expected), NM_OK);
    return rules;
}

static const char *written(const nm_rules *rules, int64_t minutes) {
    static char text[NM_NUMBER_SIZE];
    size_t length = nm_format_minutes(rules, minutes, text);
    assert_int_equal(length, strlen(text));
    return text;
}

TEST(timers_read_back_as_written) {
    static const char *const cases[][2] = {
        {"allow-zero=true", "6"},
        {"diagonal=sqrt2", "6"},
        {"cell-size=0.05", "6"},
        {"timer=7 timer=8.0", "8"},
        {"timer=2147483647 diagonal=sqrt2", "2147483647"},
        {"timer=2147483647 diagonal=1.999", "2147483647"},
        {"timer=2147483647 diagonal=sqrt2 cell-size=0.005", "2147483647"},
        {"timer=.125 diagonal=1.5", "0.125"},
        {"timer=40 diagonal=sqrt2 cell-size=0.03", "40"},
        {"timer=1.0000019 diagonal=1.5", "1.000001"},
        {"timer=none", "-1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nm_rules *rules = rules_from(cases[i][0]);
        assert_string_equal(written(rules, nm_rules_timer(rules)), cases[i][1]);
        nm_rules_free(rules);
    }
}

TEST(decimals_mean_what_they_say) {
    nm_rules *rules = rules_from("cell-size=0.05 timer=0.3");
    assert_int_equal(nm_rules_timer(rules), 6 * nm_rules_straight(rules));
    nm_rules_free(rules);
    rules = rules_from("cell-size=0.03 timer=1 reserve=0.7 diagonal=sqrt2");
    assert_int_equal(nm_rules_timer(rules) - nm_rules_reserve(rules),
                     10 * nm_rules_straight(rules));
    nm_rules_free(rules);
    rules =
        rules_from("timer=1.0000000001 reserve=1.0000000001 arrive-with=1.0000001 diagonal=1.5");
    assert_int_equal(nm_rules_timer(rules), nm_rules_straight(rules));
    assert_int_equal(nm_rules_reserve(rules), nm_rules_straight(rules) + 1);
    assert_int_equal(nm_rules_arrive_with(rules), nm_rules_straight(rules) + 1);
    assert_int_equal(2 * nm_rules_diagonal(rules), 3 * nm_rules_straight(rules));
    nm_rules_free(rules);
}

TEST(a_least_timer_still_escapes_when_read_back) {
    static const char *const units[] = {"diagonal=sqrt2", "diagonal=1.414",
                                        "cell-size=0.0123456 diagonal=sqrt2", "diagonal=2"};
    seed_samples(41);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        nm_rules *rules = rules_from(units[i]);
        int64_t slack = 0;
        nm_parse_minutes(rules, "0.002", &slack);
        for (int round = 0; round < 2000; round++) {
            char text[NM_NUMBER_SIZE];
            int64_t least = 1 + below(1 << (1 + round % 30)), read;
            nm_format_least_timer(rules, least, text);
            assert_int_equal(nm_parse_minutes(rules, text, &read), NM_OK);
            assert_in_range(read, least, least + (nm_rules_straight(rules) > 1 ? slack : 0));
        }
        nm_rules_free(rules);
    }
}

TEST(minutes_have_up_to_six_decimals) {
    nm_rules *rules = rules_from("diagonal=sqrt2");
    assert_string_equal(written(rules, 0), "0");
    assert_string_equal(written(rules, nm_rules_diagonal(rules)), "1.414213");
    assert_string_equal(written(rules, nm_rules_straight(rules) * INT64_C(68000000000)),
                        "68000000000");
    assert_int_equal(nm_rules_set_moves(rules, 3, 4), NM_OK);
    assert_string_equal(written(rules, 2), "0.666667");
    assert_string_equal(written(rules, 300), "100");
    assert_true(nm_minutes_value(rules, 300) == 100 && nm_minutes_value(rules, -1) == -1);
    assert_string_equal(written(NULL, INT64_MAX), "9223372036854775807");
    nm_rules_free(rules);
}

TEST(a_bad_option_is_named_with_what_was_expected) {
    static const char *const cases[][3] = {
        {"timer=0", "timer", "from 1"},
        {"timer=2147483648", "timer", "2147483647"},
        {"timer=99999999999999999999999", "timer", "2147483647"},
        {"timer=2.5", "timer", "whole"},
        {"timer=2.0000000001 diagonal=2", "timer", "whole"},
        {"timer=-1 diagonal=sqrt2", "timer", "above 0"},
        {"timer=. diagonal=sqrt2", "timer", "above 0"},
        {"timer=1.2.3 diagonal=sqrt2", "timer", "above 0"},
        {"timer=2000000000 cell-size=0.000001", "timer", "too large"},
        {"start-timer=7", "start-timer", "at most"},
        {"diagonal=2.001", "diagonal", "1 to 2"},
        {"diagonal=1.4142", "diagonal", "three decimals"},
        {"cut-corners=1", "cut-corners", "diagonal"},
        {"cut-corners=3 diagonal=1", "cut-corners", "0, 1 or 2"},
        {"reserve=1 timer=none", "reserve", "a timer"},
        {"arrive-with=safe timer=none", "arrive-with", "a timer"},
        {"arrive-with=soon", "arrive-with", "safe"},
        {"cell-size=0", "cell-size", "above 0"},
        {"allow-zero=1", "allow-zero", "true"},
        {"exit=door", "exit", "reset"},
        {"timer=3 speed=2", "speed", "name"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nm_rules *rules;
        const char *culprit = "", *expected;
        assert_int_equal(parse(cases[i][0], &rules, &culprit, &expected), NM_ERROR_ARGUMENT);
        assert_null(rules);
        assert_string_equal(culprit, cases[i][1]);
        assert_non_null(strstr(expected, cases[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_read_back_as_written),
        cmocka_unit_test(decimals_mean_what_they_say),
        cmocka_unit_test(a_least_timer_still_escapes_when_read_back),
        cmocka_unit_test(minutes_have_up_to_six_decimals),
        cmocka_unit_test(a_bad_option_is_named_with_what_was_expected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
