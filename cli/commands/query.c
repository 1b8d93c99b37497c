/* Queries wait in a block until it is full or the input pauses, and then go to the planner. Its
 * threads answer in any order, and the first thread prints as far as the answers are complete. */
#include "input/query_list.h"
#include "os/os.h"
#include "output/answer.h"
#include "output/output.h"
#include "solver.h"
#include "threads/threads.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    BLOCK = 1 << 16,
    BATCH_BYTES = 1 << 23, /* of JSON that may wait its turn */
    ROUTES_A_THREAD = 256  /* in a batch, at most */
};

struct slot {
    int64_t minutes;
    struct text json;
    size_t json_length;
    atomic_bool is_answered;
};

struct run {
    const struct options *options;
    const struct maze_case *map;
    nm_solver *solver;
    nm_planner *planner;
    size_t thread_count;

    nm_request *requests;
    int64_t *minutes;
    size_t waiting;
    int64_t queries_read, earlier_answers; /* the second: before the batch in hand */

    const nm_request *batch; /* in hand */
    struct slot *slots;
    struct written_numbers *kept[NM_MAX_THREADS];
    size_t batch_size, printed, longest_json;
};

static void print_complete_answers(struct run *run) {
    for (; run->printed < run->batch_size && run->slots[run->printed].is_answered; run->printed++) {
        struct slot *slot = &run->slots[run->printed];
        if (run->options->json)
            text_add_bytes(&results, slot->json.bytes, slot->json.length);
        else
            add_minutes(&results, run->map->rules, slot->minutes);
        const nm_request *request = &run->batch[run->printed];
        if (slot->minutes == NM_NO_ESCAPE)
            advise_on_no_escape(
                run->map, &(nm_errand){request->start, .goals = &request->goal, .goal_count = 1});
        if (slot->json_length > run->longest_json) run->longest_json = slot->json_length;
        text_free(&slot->json);
        slot->is_answered = false;
        flush_results_if_many();
    }
    flush_results_if_due();
    if (progress_is_due())
        show_progress("%" PRId64 " of %" PRId64 " queries",
                      run->earlier_answers + (int64_t)run->printed, run->queries_read);
}

static void take_answer(void *context, size_t number, int thread, const nm_solver *solver,
                        int64_t minutes) {
    struct run *run = context;
    struct slot *slot = &run->slots[number];
    slot->minutes = minutes;
    if (run->options->json) {
        /* The answer that is next in turn need not wait in its slot. */
        struct text *text = thread == 0 && number == run->printed ? &results : &slot->json;
        const size_t before = text->length;
        if (!run->kept[thread]) run->kept[thread] = new_written_numbers();
        add_json_answer(text, run->map,
                        (struct answer){.case_number = run->earlier_answers + (int64_t)number + 1,
                                        .minutes = minutes,
                                        .solver = solver,
                                        .wants_nearest = run->options->nearest,
                                        .wants_waypoints = run->options->waypoints,
                                        .kept = run->kept[thread]});
        slot->json_length = text->length - before;
    }
    slot->is_answered = true;
    if (thread == 0) print_complete_answers(run);
}

/* All at once lets the planner build its index soonest. But routes are long, and behind one slow
 * query a whole batch of them may have to wait, so their batches start small and stay bounded. */
static size_t most_in_next_batch(const struct run *run) {
    if (!run->options->json) return BLOCK;
    size_t most = BATCH_BYTES / (run->longest_json + 1);
    if (most > ROUTES_A_THREAD * run->thread_count) most = ROUTES_A_THREAD * run->thread_count;
    if ((int64_t)most > run->earlier_answers) most = (size_t)run->earlier_answers;
    return most > 2 * run->thread_count ? most : 2 * run->thread_count;
}

static void answer_waiting(void *context) {
    struct run *run = context;
    for (size_t done = 0; done < run->waiting; done += run->batch_size) {
        size_t most = most_in_next_batch(run);
        run->batch_size = run->waiting - done < most ? run->waiting - done : most;
        run->printed = 0;
        run->batch = run->requests + done;
        must(nm_plan_batch(run->solver, run->planner, run->batch, run->batch_size, run->minutes,
                           take_answer, run));
        print_complete_answers(run);
        run->earlier_answers += (int64_t)run->batch_size;
    }
    run->waiting = 0;
}

static bool answer_all(struct run *run, const struct case_loader *loader, const char *path) {
    struct query_list list;
    nm_status status = NM_ERROR_READ;
    if (open_query_list(&list, path, loader, answer_waiting, run)) {
        for (nm_request request; (status = read_request(&list, &request)) == NM_OK;) {
            run->requests[run->waiting++] = request;
            run->queries_read++;
            if (run->waiting == BLOCK) answer_waiting(run);
        }
        answer_waiting(run);
    }
    close_input(&list.input);
    return status == NM_END;
}

static void tell_stats(const struct run *run, double seconds) {
    size_t bytes = nm_planner_bytes(run->planner);
    char index[64] = "no index";
    if (bytes) snprintf(index, sizeof index, "an index of %.2f MiB", (double)bytes / (1 << 20));
    tell("%" PRId64 " quer%s in %.3f s on %zu thread%s, with %s.", run->queries_read,
         run->queries_read == 1 ? "y" : "ies", seconds, run->thread_count,
         plural((int64_t)run->thread_count), index);
}

static bool answer_on_map(const struct case_loader *loader, double began) {
    const struct options *options = loader->options;
    nm_threads threads = system_threads(options->jobs);
    struct run run = {
        .options = options, .map = &loader->current, .thread_count = (size_t)threads.count};
    run.solver = new_solver(
        (options->json ? NM_WANT_ROUTE : 0U) | (options->explain ? NM_WANT_REASON : 0U) |
        (options->nearest ? NM_WANT_NEAREST : 0U) | (options->waypoints ? NM_WANT_WAYPOINTS : 0U));
    uint64_t cap = (uint64_t)options->index_mebibytes << 20;
    must(nm_planner_new(run.map->maze, run.map->rules, cap < SIZE_MAX ? (size_t)cap : SIZE_MAX,
                        &threads, &run.planner));
    run.requests = allocate(BLOCK, sizeof *run.requests);
    run.minutes = allocate(BLOCK, sizeof *run.minutes);
    run.slots = allocate(BLOCK, sizeof *run.slots);

    bool fine = answer_all(&run, loader, options->operands[1]);
    flush_results();
    if (fine && options->stats) tell_stats(&run, os_seconds() - began);

    for (size_t i = 0; i < run.thread_count; i++) free(run.kept[i]);
    free(run.slots);
    free(run.minutes);
    free(run.requests);
    nm_planner_free(run.planner);
    nm_solver_free(run.solver);
    return fine;
}

int run_query(const struct options *options) {
    double began = os_seconds();
    struct case_loader loader = {.options = options};
    bool fine = open_cases(&loader, options->operands[0]) && load_only_case(&loader) &&
                answer_on_map(&loader, began);
    free_case_loader(&loader);
    return fine ? EXIT_FINE : EXIT_TROUBLE;
}
