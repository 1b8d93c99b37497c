/* Queries wait in a block, and are answered in rounds: all threads work, then the answers go out in
 * order. Between the early rounds, the work so far decides whether to build an index. */
#include "answer.h"
#include "os/os.h"
#include "output.h"
#include "setting.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK = 1 << 16,
    ROUND_BYTES = 1 << 22,     /* of answers in hand, past which a round takes no more queries */
    INDEX_VISITS_PER_CELL = 30 /* what building an index costs, in a plain search's work */
};

struct query {
    nm_point start, goal;
    int thread; /* whose text holds the answer */
    size_t offset, length;
};

struct worker {
    nm_solver *solver;
    struct text text;
    int64_t work;
    char padding[64]; /* keeps workers off each other's cache lines */
};

struct run {
    const struct setting *setting;
    nm_maze *map;
    nm_index *index;
    struct worker *workers;
    int thread_count;

    struct query *block;
    size_t waiting, done; /* within the block */
    int64_t answered, work;

    atomic_size_t next, round_bytes;
    size_t round_end;
};

static void answer_query(struct run *run, size_t number, int thread) {
    struct query *query = &run->block[number];
    struct worker *worker = &run->workers[thread];
    struct answer answer = {.case_number = run->answered + (int64_t)(number - run->done) + 1,
                            .solver = worker->solver};
    must(run->index ? nm_query(worker->solver, run->index, NULL, query->start, query->goal,
                               &answer.minutes)
                    : nm_solve_between(worker->solver, run->map, run->setting->rules, query->start,
                                       query->goal, &answer.minutes));
    worker->work += nm_solver_work(worker->solver);
    query->thread = thread;
    query->offset = worker->text.length;
    add_answer(&worker->text, run->setting->options, answer);
    query->length = worker->text.length - query->offset;
    run->round_bytes += query->length;
    if (thread == 0 && progress_is_due())
        show_progress("%" PRId64 " of %" PRId64 " queries", answer.case_number,
                      run->answered + (int64_t)(run->waiting - run->done));
}

static void work_on_round(void *context, int thread) {
    struct run *run = context;
    for (size_t number; run->round_bytes < ROUND_BYTES && (number = run->next++) < run->round_end;)
        answer_query(run, number, thread);
}

static void run_round(struct run *run, size_t size) {
    run->next = run->done;
    run->round_end = run->done + size;
    run->round_bytes = 0;
    os_run_threads(size < (size_t)run->thread_count ? (int)size : run->thread_count, work_on_round,
                   run);
    for (; run->done < run->next && run->done < run->round_end; run->done++, run->answered++) {
        const struct query *query = &run->block[run->done];
        text_add_bytes(&results, run->workers[query->thread].text.bytes + query->offset,
                       query->length);
        flush_results_if_many();
    }
    for (int i = 0; i < run->thread_count; i++) {
        run->work += run->workers[i].work;
        run->workers[i].work = 0;
        run->workers[i].text.length = 0;
    }
}

/* An index may choose another of several equal routes. So when routes are shown, only the queries
 * already answered may count: how many are waiting depends on how a pipe was filled. */
static bool index_pays(const struct run *run) {
    double cost =
        (double)INDEX_VISITS_PER_CELL * nm_maze_width(run->map) * nm_maze_height(run->map);
    double to_come = 2.0 * (double)run->answered, waiting = (double)(run->waiting - run->done);
    if (!run->setting->options->json && waiting > 0) to_come = waiting;
    return (double)run->work / (double)run->answered * to_come > cost || (double)run->work > cost;
}

static void build_index(struct run *run) {
    uint64_t cap = (uint64_t)run->setting->options->index_mebibytes << 20;
    if (os_is_terminal(OS_STDERR)) show_progress("preparing the map");
    must(nm_index_new(run->map, run->setting->rules, cap < SIZE_MAX ? (size_t)cap : SIZE_MAX,
                      &run->index));
}

static void answer_waiting(void *context) {
    struct run *run = context;
    while (run->done < run->waiting) {
        size_t size = run->waiting - run->done;
        if (!run->index) {
            int64_t checkpoint = 2;
            while (checkpoint < run->answered) checkpoint *= 2;
            if (checkpoint == run->answered) {
                if (index_pays(run)) build_index(run);
                checkpoint *= 2;
            }
            if (!run->index && (int64_t)size > checkpoint - run->answered)
                size = (size_t)(checkpoint - run->answered);
        }
        run_round(run, size);
    }
    run->done = run->waiting = 0;
}

static bool answer_all(struct run *run, const char *path) {
    struct input input;
    bool fine = open_input(&input, path, "queries, 'sx sy gx gy' on each line");
    if (fine) {
        input.before_wait = answer_waiting;
        input.context = run;
        nm_point start, goal;
        nm_status status;
        while ((status = nm_read_query(input.reader, run->map, &start, &goal)) == NM_OK) {
            run->block[run->waiting++] = (struct query){.start = start, .goal = goal};
            if (run->waiting == BLOCK) answer_waiting(run);
        }
        answer_waiting(run);
        fine = check_read(&input, status);
    }
    close_input(&input);
    return fine;
}

static bool read_map(const struct setting *setting, const struct input *input, nm_maze **map) {
    nm_status status = nm_read_maze(input->reader, map);
    if (status == NM_END) complain("%s: expected a map, found no cases", input->name);
    if (!check_read(input, status) || !*map || !apply_setting(setting, input, 1, *map))
        return false;
    nm_maze *second;
    if (!check_read(input, nm_read_maze(input->reader, &second))) return false;
    if (!second) return true;
    nm_maze_free(second);
    int64_t line, column;
    nm_reader_position(input->reader, &line, &column);
    tell_at(input->name, line, column, 2, "expected one map, found a second");
    return false;
}

static bool load_map(const struct setting *setting, const char *path, nm_maze **map) {
    struct input input;
    bool fine = open_mazes(&input, path, setting->options) && read_map(setting, &input, map);
    close_input(&input);
    return fine;
}

static bool check_operands(const struct options *options) {
    if (options->operand_count != 2) return bad_usage(options, "query needs a MAP and QUERIES");
    if (strcmp(options->operands[0], "-") == 0 && strcmp(options->operands[1], "-") == 0)
        return bad_usage(options, "only one input can be stdin");
    return true;
}

int run_query(const struct options *options) {
    if (!check_operands(options)) return EXIT_TROUBLE;
    int64_t jobs = options->jobs ? options->jobs : os_cores();
    struct setting setting;
    struct run run = {.setting = &setting,
                      .thread_count = jobs < OS_MOST_THREADS ? (int)jobs : OS_MOST_THREADS};
    run.block = allocate(BLOCK, sizeof *run.block);
    run.workers = allocate((size_t)run.thread_count, sizeof *run.workers);
    for (int i = 0; i < run.thread_count; i++)
        run.workers[i].solver = new_solver((options->json ? NM_WANT_ROUTE : 0U) |
                                           (options->explain ? NM_WANT_REASON : 0U));

    bool fine = load_setting(&setting, options) &&
                load_map(&setting, options->operands[0], &run.map) &&
                answer_all(&run, options->operands[1]);

    for (int i = 0; i < run.thread_count; i++) {
        nm_solver_free(run.workers[i].solver);
        text_free(&run.workers[i].text);
    }
    free(run.workers);
    free(run.block);
    nm_index_free(run.index);
    nm_maze_free(run.map);
    free_setting(&setting);
    return fine ? EXIT_FINE : EXIT_TROUBLE;
}
