#include "generate/recipes.h"

#include "generate/chance.h"
#include "generate/corridor.h"

const char *const kind_names[KIND_COUNT] = {"random",    "detour",   "revisit", "long", "heavy",
                                            "zero-left", "one-left", "sealed",  "mixed"};

/* For the kinds that a case either is or is not, a score of ACHIEVED or more means that it is, and
 * below that a longer answer is taken as a step on the way. */
enum { ACHIEVED = 1 << 24 };
enum { JUDGE_AREA = LONGEST_JUDGE_SIDE * LONGEST_JUDGE_SIDE };

/* What a climb tries to raise. */
static int score(struct generator *generator, enum kind kind, const struct test_case *maze) {
    struct route_facts route = kind == KIND_HEAVY || kind == KIND_REVISIT
                                   ? study_route(generator, maze)
                                   : (struct route_facts){right_answer(generator, maze), 0, 0};
    int minutes = route.minutes, merit = 0, long_enough = generator->problem.timer + 1;
    if (kind == KIND_HEAVY) return minutes == NM_NO_ESCAPE ? minutes : route.work;
    if (kind == KIND_ZERO_LEFT)
        merit = minutes != minutes_under(generator, maze, ONE_MORE);
    else if (minutes == NM_NO_ESCAPE || kind == KIND_LONG)
        return minutes;
    else if (kind == KIND_REVISIT)
        merit = route.revisits;
    else if (kind == KIND_DETOUR)
        merit = (minutes - minutes_under(generator, maze, NO_TIMER)) / 2;
    else
        merit = minutes != minutes_under(generator, maze, ONE_LESS);
    return merit ? ACHIEVED - 1 + merit : minutes < long_enough ? minutes : long_enough;
}

/* Keeps every change that does no harm, and now and then one that costs a little, so that it can
 * leave a local best. Returns the best score it met, whose case it leaves in *best. */
static int climb(struct generator *generator, enum kind kind, struct test_case *best, int goal,
                 int steps) {
    struct test_case here = *best;
    int best_score = score(generator, kind, best), here_score = best_score;
    for (; steps > 0 && best_score < goal && generator->status == NM_OK; steps--) {
        struct test_case next = here;
        do mutate(&generator->random, &next);
        while (one_in(&generator->random, 3));
        int next_score = score(generator, kind, &next);
        if (next_score < here_score &&
            (next_score < here_score - 2 || !one_in(&generator->random, 300)))
            continue;
        here = next;
        here_score = next_score;
        if (here_score < best_score) continue;
        *best = here;
        best_score = here_score;
    }
    return best_score;
}

/* A step costs more in a larger maze, so beyond the judges' size there are fewer. */
static int steps_for(struct size size, int per_cell) {
    int area = area_of(size);
    return per_cell * (area <= JUDGE_AREA ? area : JUDGE_AREA * JUDGE_AREA / area);
}

/* Whether climbing from a scattered maze is known to reach every kind. */
static bool climbing_suffices(const struct generator *generator, struct size size) {
    return generator->problem.timer == JUDGE_TIMER && area_of(size) <= JUDGE_AREA;
}

static struct test_case climb_long(struct generator *generator, struct size size, bool in_earnest) {
    int area = area_of(size), goal = area < 64 ? area * 2 / 3 + 2 : 40 + (area - 64) / 3;
    struct test_case best = {0};
    for (int best_score = -2, tries = in_earnest ? area / 2 : 1; tries > 0 && best_score < goal;
         tries--) {
        struct test_case maze = scatter(generator, size, 30, 25);
        int aim = goal + random_below(&generator->random, 4);
        int reached =
            climb(generator, KIND_LONG, &maze, aim, in_earnest ? 8 * area * area : 8 * area);
        if (reached <= best_score) continue;
        best = maze;
        best_score = reached;
    }
    return best;
}

static struct test_case carve_long(struct generator *generator, struct size size, bool in_earnest) {
    struct test_case best = carve_corridor(generator, LONGEST_CORRIDOR, size);
    for (int tries = in_earnest ? 20 : 0; tries > 0; tries--) {
        struct test_case maze = carve_corridor(generator, LONGEST_CORRIDOR, size);
        if (right_answer(generator, &maze) > right_answer(generator, &best)) best = maze;
    }
    climb(generator, KIND_LONG, &best, INT32_MAX, steps_for(size, in_earnest ? 100 : 2));
    return best;
}

/* A sealed exit makes a search try everything. An open one shows a search that drops some of it. */
static struct test_case breed_heavy(struct generator *generator, struct size size,
                                    bool in_earnest) {
    struct random *random = &generator->random;
    bool sealed = one_in(random, 2);
    struct test_case maze = scatter(generator, size, 0, 5 + random_below(random, sealed ? 96 : 25));
    if (sealed)
        seal(random, &maze);
    else
        climb(generator, KIND_HEAVY, &maze, INT32_MAX, steps_for(size, in_earnest ? 40 : 2));
    return maze;
}

static struct test_case make_sealed(struct generator *generator, struct size size) {
    for (;;) {
        struct test_case maze = scatter_any(generator, size);
        if (seal(&generator->random, &maze) || area_of(size) < 3) return maze;
    }
}

static struct test_case climb_until_achieved(struct generator *generator, enum kind kind,
                                             struct size size, int tries) {
    struct test_case maze;
    do maze = scatter_any(generator, size);
    while (climb(generator, kind, &maze, ACHIEVED, steps_for(size, 10)) < ACHIEVED && --tries > 0);
    if ((kind == KIND_DETOUR || kind == KIND_REVISIT) && one_in(&generator->random, 4))
        climb(generator, kind, &maze, INT32_MAX, steps_for(size, 4));
    return maze;
}

/* A climb goes first, because its mazes are more open and more varied than corridors. */
static struct test_case climb_or_carve(struct generator *generator, enum kind kind,
                                       struct size size, int tries) {
    enum corridor corridor = kind == KIND_ZERO_LEFT  ? GAP_OF_TIMER
                             : kind == KIND_ONE_LEFT ? GAP_ONE_SHORT
                                                     : GAP_WITH_DEAD_END;
    struct test_case maze = climb_until_achieved(generator, kind, size, 1);
    for (; tries > 0 && score(generator, kind, &maze) < ACHIEVED; tries--) {
        maze = carve_corridor(generator, corridor, size);
        /* With so little room, the corridor needs help to wind far enough. */
        if (tries % 20 == 0) climb(generator, kind, &maze, ACHIEVED, steps_for(size, 10));
    }
    return maze;
}

/* A detour needs a way as long as the timer and room beside it. A way that winds needs a wall for
 * about each cell that it gains. */
static bool has_room(enum kind kind, struct size size, int timer) {
    int area = area_of(size);
    if (kind == KIND_DETOUR || kind == KIND_REVISIT)
        return area >= 2 * timer + 3 * (timer > JUDGE_TIMER ? timer - JUDGE_TIMER : 0) / 2 &&
               area >= 2 * JUDGE_TIMER && size.rows > 1 && size.columns > 1;
    if (kind == KIND_RANDOM) return area >= 2;
    if (kind == KIND_SEALED) return area >= 3;
    return size.rows + size.columns >= timer + 2 || area >= 3 * timer;
}

static struct size suitable_size(struct generator *generator, enum kind kind, bool in_earnest) {
    struct size size = generator->problem.largest;
    if (in_earnest && (kind == KIND_LONG || kind == KIND_HEAVY)) return size;
    if (!has_room(kind, size, generator->problem.timer)) return size;
    do size = random_size(generator, INT32_MAX);
    while (!has_room(kind, size, generator->problem.timer));
    return size;
}

struct test_case breed(struct generator *generator, enum kind kind, struct size size) {
    bool in_earnest = kind != KIND_MIXED;
    if (kind == KIND_MIXED) kind = (enum kind)random_below(&generator->random, KIND_MIXED);
    if (size.rows == 0) size = suitable_size(generator, kind, in_earnest);
    bool by_climbing = climbing_suffices(generator, size);
    switch (kind) {
    case KIND_RANDOM: return scatter_any(generator, size);
    case KIND_SEALED: return make_sealed(generator, size);
    case KIND_HEAVY: return breed_heavy(generator, size, in_earnest);
    case KIND_LONG: return (by_climbing ? climb_long : carve_long)(generator, size, in_earnest);
    default:
        return (by_climbing ? climb_until_achieved : climb_or_carve)(generator, kind, size,
                                                                     in_earnest ? 100 : 1);
    }
}
