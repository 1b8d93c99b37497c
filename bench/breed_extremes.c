/* Breeds the drawings in common/generate/extremes.c, by simulated annealing.
 *
 *   breed_extremes SIDE STEPS SEED
 *
 * For each extreme it prints the score of the case in use, the best score that it found, and that
 * drawing. The longest answers need some hundred million steps, and several seeds. */
#include "generate/chance.h"
#include "generate/extremes.h"

#include <math.h>
#include <stdlib.h>

enum { AREA = LONGEST_JUDGE_SIDE * LONGEST_JUDGE_SIDE, STEPS_PER_COOLING = 2000000 };
static const char *const names[EXTREME_COUNT] = {"LONGEST_ANSWER", "MOST_REENTRIES", "MOST_STATES"};
/* A step that costs this much is at first taken one time in three. */
static const double first_temperatures[EXTREME_COUNT] = {2, 3, 3};

struct visit {
    int x, y, left;
};

/* How much a breadth-first search queues before it finds the exit, or 0 if it finds none. That
 * depends on the order of its moves, which is why the cases are used turned every way. */
static int count_queued(struct test_case *maze, bool once_for_each_time) {
    struct visit queue[AREA * JUDGE_TIMER];
    unsigned times_seen[AREA] = {0}; /* a bit for each time left */
    nm_point start = find_cell(maze, NM_START);
    queue[0] = (struct visit){start.x, start.y, JUDGE_TIMER};
    times_seen[start.y * maze->size.columns + start.x] = 1U << JUDGE_TIMER;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < 4 && queue[head].left > 1; way++) {
            int x = queue[head].x + (way == 0) - (way == 1);
            int y = queue[head].y + (way == 2) - (way == 3);
            if (x < 0 || y < 0 || x >= maze->size.columns || y >= maze->size.rows) continue;
            uint8_t cell = *cell_at(maze, x, y);
            if (cell == NM_EXIT) return tail;
            int left = cell == NM_RESET ? JUDGE_TIMER : queue[head].left - 1;
            unsigned *seen = &times_seen[y * maze->size.columns + x];
            if (cell == NM_WALL || (*seen >> left & (once_for_each_time ? 1U : ~0U))) continue;
            *seen |= 1U << left;
            queue[tail++] = (struct visit){x, y, left};
        }
    return 0;
}

static int score(struct generator *generator, struct test_case *maze, enum extreme extreme) {
    return extreme == LONGEST_ANSWER ? right_answer(generator, maze)
                                     : count_queued(maze, extreme == MOST_STATES);
}

static bool accepts(struct random *random, int loss, double temperature) {
    return loss <= 0 || random_below(random, INT32_MAX) < exp(-loss / temperature) * INT32_MAX;
}

/* Heats and cools again and again, because a cold maze seldom leaves its local best. */
static struct test_case anneal(struct generator *generator, enum extreme extreme, long long steps) {
    struct test_case here = scatter(generator, generator->problem.largest, 10, 25), best = here;
    int here_score = score(generator, &here, extreme), best_score = here_score;
    long long cooling = steps < STEPS_PER_COOLING ? steps : STEPS_PER_COOLING;
    for (long long step = 0; step < steps; step++) {
        double heat = 1 - 0.9 * (double)(step % cooling) / (double)cooling;
        struct test_case next = here;
        do mutate(&generator->random, &next);
        while (one_in(&generator->random, 3));
        int next_score = score(generator, &next, extreme);
        if (!accepts(&generator->random, here_score - next_score,
                     heat * first_temperatures[extreme]))
            continue;
        here = next;
        here_score = next_score;
        if (here_score <= best_score) continue;
        best = here;
        best_score = here_score;
    }
    return best;
}

static void print_extreme(struct generator *generator, enum extreme extreme, long long steps) {
    struct test_case in_use = extreme_case(generator, extreme);
    struct test_case best = anneal(generator, extreme, steps);
    printf("%s: %d in use, %d found:", names[extreme], score(generator, &in_use, extreme),
           score(generator, &best, extreme));
    for (int place = 0; place < case_area(&best); place++)
        printf("%s%c", place % best.size.columns ? "" : " ", "#.SER"[best.cells[place]]);
    putchar('\n');
}

int main(int argc, char **argv) {
    long side = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    long long steps = argc == 4 ? strtoll(argv[2], NULL, 10) : 0;
    if ((side != 8 && side != 9) || steps < 1) {
        fputs("usage: breed_extremes 8|9 STEPS SEED\n", stderr);
        return 2;
    }
    struct generator generator;
    begin_generator(&generator, &judge_problems[side == 8 ? HDU : LUOGU],
                    strtoull(argv[3], NULL, 10));
    for (int extreme = 0; extreme < EXTREME_COUNT && generator.status == NM_OK; extreme++)
        print_extreme(&generator, (enum extreme)extreme, steps);
    end_generator(&generator);
    return generator.status != NM_OK;
}
