/* Fails each allocation in turn while a legend, costs or a list is read. The reader must say so,
 * and never give other cells or entries. AddressSanitizer finds any leak. */
#include "failing_allocator.h"
#include "nightmare.h"
#include "unit.h"

#include <string.h>

struct sample {
    const char *text, *legend;
    nm_format format;
    int values; /* in an entry of a list; 0 for a map */
    int64_t sum;
};

/* Adds up the walls or the coordinates, each weighted by its place. */
static nm_status read_next(nm_reader *reader, int values, const nm_maze *map, int64_t *sum) {
    nm_point from = {0}, to = {0};
    nm_maze *maze = NULL;
    nm_status status = values == 0   ? nm_read_maze(reader, &maze)
                       : values == 2 ? nm_read_point(reader, &from)
                                     : nm_read_query(reader, map, &from, &to);
    *sum += from.x * 1000 + from.y * 100 + to.x * 10 + to.y;
    for (int32_t y = 0; maze && y < nm_maze_height(maze); y++)
        for (int32_t x = 0; x < nm_maze_width(maze); x++)
            *sum += nm_maze_has(maze, (nm_point){x, y}, NM_WALL) ? 100 + 10 * y + x : 1;
    nm_maze_free(maze);
    return status;
}

static nm_status read_sample(const struct sample *sample, const nm_maze *map, int64_t *sum) {
    nm_reader *reader = NULL;
    nm_legend *legend = NULL;
    nm_status status = nm_reader_from_memory(sample->text, strlen(sample->text), &reader);
    if (status == NM_OK) status = nm_legend_new(&legend);
    if (status == NM_OK && sample->legend) status = nm_legend_add(legend, sample->legend);
    if (status == NM_OK) status = nm_reader_set_legend(reader, legend);
    if (status == NM_OK) status = nm_reader_set_format(reader, sample->format);
    if (status == NM_OK) status = nm_reader_ignore(reader, NM_IGNORE_MISSING);
    while (status == NM_OK) status = read_next(reader, sample->values, map, sum);
    nm_legend_free(legend);
    nm_reader_free(reader);
    return status;
}

TEST(legends_costs_and_lists) {
    static const struct sample samples[] = {
        {"Level 1\n X\n~ X\n", "X=wall,space=floor,~=3", .sum = 217},
        {"m = [['a', 'b'], ['a', 'a']]", "b=wall,other=2", .sum = 104},
        {",0,1\n0,7,0\n1,12,1\n", .format = NM_FORMAT_COSTS, .sum = 104},
        {"1 1\n0 0\n", "0=floor,1=wall", .sum = 203},
        {"type octile\nheight 1\nwidth 2\nmap\nW@\n", "W=9", .sum = 102},
        {"Map: 7\nname,row,col\n\"a,\nb\",1,2\nc,3,4\n", .values = 2, .sum = 6400},
        {"[((1, 0), (0, 1)), ((1, 1), (0, 0))]", .values = 4, .sum = 2101},
        {"version 1\n0 a.map 2 2 1 0 0 1 2\n0 a.map 2 2 1 1 0 0 2\n", .values = 4, .sum = 2101}};
    static const uint8_t cells[] = {NM_FLOOR, NM_FLOOR, NM_FLOOR, NM_FLOOR};
    nm_maze *map;
    assert_int_equal(nm_maze_new(2, 2, cells, &map), NM_OK);
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        for (long nth = 1;; nth++) {
            int64_t sum = 0;
            allocations_until_failure = nth;
            nm_status status = read_sample(sample, map, &sum);
            bool has_failed = allocations_until_failure == 0;
            allocations_until_failure = 0;
            assert_int_equal(status, has_failed ? NM_ERROR_MEMORY : NM_END);
            if (has_failed) continue;
            assert_int_equal(sum, sample->sum);
            assert_true(nth > 4);
            break;
        }
    }
    nm_maze_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(legends_costs_and_lists)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
