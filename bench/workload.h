/* What the programs that time the library share. Their arguments are
 *   MAP COSTS RESETS QUERIES [OPTION VALUE]...
 * where COSTS is a PGM or "-", and the options are those of nm_rules_parse. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <nightmare.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_QUERIES = 100000, MOST_OPTIONS = 8 };

struct workload {
    nm_maze *map;
    nm_rules *rules;
    nm_solver *solver;
    int count;
    nm_point starts[MOST_QUERIES], goals[MOST_QUERIES];
};

static inline void require(bool condition) {
    if (condition) return;
    fputs("bad input, no memory or a wrong answer\n", stderr);
    exit(2);
}

static inline double now(void) { return (double)clock() / CLOCKS_PER_SEC; }

static inline int below(int bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 33) % (uint64_t)bound);
}

static inline nm_point random_floor(const nm_maze *map) {
    for (;;) {
        int x = below(nm_maze_width(map)), y = below(nm_maze_height(map));
        if (nm_maze_has(map, (nm_point){x, y}, NM_FLOOR)) return (nm_point){x, y};
    }
}

static inline nm_reader *open_reader(const char *path) {
    FILE *file = fopen(path, "rb");
    nm_reader *reader = NULL;
    require(file && nm_reader_from_file(file, &reader) == NM_OK);
    return reader;
}

/* The pixels are the end of the file. */
static inline void read_costs(nm_maze *map, const char *path) {
    size_t cells = (size_t)nm_maze_width(map) * (size_t)nm_maze_height(map);
    uint8_t *costs = malloc(cells);
    FILE *file = fopen(path, "rb");
    require(costs && file && fseek(file, -(long)cells, SEEK_END) == 0 &&
            fread(costs, 1, cells, file) == cells && nm_maze_set_all_terrain(map, costs) == NM_OK);
    fclose(file);
    free(costs);
}

static inline void load_workload(struct workload *work, int argc, char **argv) {
    require(argc >= 5 && argc % 2 == 1 && argc <= 5 + 2 * MOST_OPTIONS);
    nm_reader *map_text = open_reader(argv[1]), *resets = open_reader(argv[3]);
    nm_reader *queries = open_reader(argv[4]);
    nm_reader_ignore(map_text, NM_IGNORE_START | NM_IGNORE_EXITS);
    require(nm_read_maze(map_text, &work->map) == NM_OK);
    if (strcmp(argv[2], "-") != 0) read_costs(work->map, argv[2]);
    for (nm_point at; nm_read_point(resets, &at) == NM_OK;) nm_maze_set(work->map, at, NM_RESET);
    while (work->count < MOST_QUERIES &&
           nm_read_query(queries, work->map, &work->starts[work->count],
                         &work->goals[work->count]) == NM_OK)
        work->count++;

    nm_option options[MOST_OPTIONS];
    size_t count = 0, culprit;
    const char *expected;
    for (int i = 5; i < argc; i += 2) options[count++] = (nm_option){argv[i], argv[i + 1]};
    require(work->count > 0 && nm_solver_new(&work->solver) == NM_OK &&
            nm_rules_parse(options, count, &work->rules, &culprit, &expected) == NM_OK);
}

/* Returns the seconds. */
static inline double time_build(const struct workload *work, nm_index **index) {
    double began = now();
    require(nm_index_new(work->map, work->rules, NM_NO_MEMORY_CAP, index) == NM_OK);
    return now() - began;
}

/* Returns the seconds a query, and sets *total to the sum of the answers. */
static inline double time_queries(const struct workload *work, const nm_index *index,
                                  int64_t *total) {
    double began = now();
    *total = 0;
    for (int i = 0; i < work->count; i++) {
        int64_t minutes;
        require(nm_query(work->solver, index, NULL, work->starts[i], work->goals[i], &minutes) ==
                NM_OK);
        *total += minutes;
    }
    return (now() - began) / work->count;
}

#endif
