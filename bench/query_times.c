/* Prints the seconds to build an index, its bytes, and the seconds a query takes on one thread,
 * without and with its route.   query_times MAP RESETS QUERIES TIMER   (-1 for no timer) */
#include <nightmare.h>

#include <stdlib.h>
#include <time.h>

enum { MOST_QUERIES = 100000 };
static nm_point starts[MOST_QUERIES], goals[MOST_QUERIES];

static void require(bool condition) {
    if (condition) return;
    fputs("query_times: bad input or no memory\n", stderr);
    exit(2);
}

static double now(void) { return (double)clock() / CLOCKS_PER_SEC; }

static nm_reader *open_reader(const char *path) {
    FILE *file = fopen(path, "rb");
    nm_reader *reader = NULL;
    require(file && nm_reader_from_file(file, &reader) == NM_OK);
    return reader;
}

int main(int argc, char **argv) {
    require(argc == 5);
    nm_reader *map_text = open_reader(argv[1]), *resets = open_reader(argv[2]);
    nm_reader *queries = open_reader(argv[3]);
    nm_maze *map;
    nm_reader_ignore(map_text, NM_IGNORE_START | NM_IGNORE_EXITS);
    require(nm_read_maze(map_text, &map) == NM_OK);
    for (nm_point at; nm_read_point(resets, &at) == NM_OK;) nm_maze_set(map, at, NM_RESET);
    int count = 0;
    while (count < MOST_QUERIES &&
           nm_read_query(queries, map, &starts[count], &goals[count]) == NM_OK)
        count++;

    nm_rules *rules;
    nm_solver *solver;
    nm_index *index;
    require(nm_rules_new(&rules) == NM_OK && nm_solver_new(&solver) == NM_OK);
    require(nm_rules_set_timer(rules, strtol(argv[4], NULL, 10)) == NM_OK);
    double began = now();
    require(nm_index_new(map, rules, NM_NO_MEMORY_CAP, &index) == NM_OK);
    printf("%g %zu", now() - began, nm_index_bytes(index));
    for (unsigned details = 0; details <= NM_WANT_ROUTE; details += NM_WANT_ROUTE) {
        nm_solver_want(solver, details);
        began = now();
        int64_t minutes;
        for (int i = 0; i < count; i++)
            require(nm_query(solver, index, NULL, starts[i], goals[i], &minutes) == NM_OK);
        printf(" %g", (now() - began) / count);
    }
    puts("");
    return 0;
}
