/* Shares a network's floods among threads. They work in waves, and before each wave what is left of
 * the memory and the effort is shared out, so that both limits hold with no word between threads.
 */
#include "index/survey.h"

#include "index/surveyor.h"
#include "support/tasks.h"

enum {
    SAMPLES = 8,
    WAVE = 256,
    CELLS_PER_RUN = 1 << 15,
    OVERRUN = 3, /* how far past its effort a survey may go, if the sample promised well */
    /* The table pays if a flood meets so many cells, and is too large past so many bytes a cell. */
    WIDE_FLOOD = 200,
    MOST_TABLE_BYTES = 320
};

struct survey {
    struct network *network;
    const struct pace *pace;
    const nm_threads *threads;
    struct budget *budget;
    int64_t work_left; /* negative once the effort has run out */
    struct surveyor *surveyors;
    struct run_of_nodes runs[WAVE];
};

/* What all the floods are expected to take. */
struct forecast {
    double work, bytes;
};

static void survey_run(void *job, size_t number, int thread) {
    struct survey *survey = job;
    struct run_of_nodes run = survey->runs[number];
    nm_survey_run(&survey->surveyors[thread], survey->network, survey->pace, &run);
    survey->runs[number] = run;
}

static void allow(const struct survey *survey, struct run_of_nodes *run, size_t sharers) {
    run->budget = (struct budget){.cap = budget_left(survey->budget) / sharers};
    run->most_work = survey->work_left / (int64_t)sharers;
}

static void charge(struct survey *survey, const struct run_of_nodes *run) {
    survey->budget->used += run->budget.used;
    survey->budget->starved |= run->budget.starved;
    survey->work_left -= run->work;
}

/* Whether every run has its block. One that needs more than its share gets a turn alone. */
static bool run_wave(struct survey *survey, size_t count) {
    for (size_t i = 0; i < count; i++) allow(survey, &survey->runs[i], count);
    run_tasks(survey->threads, survey_run, survey, count);
    int64_t wanted = 0;
    for (size_t i = 0; i < count; i++) {
        const struct run_of_nodes *run = &survey->runs[i];
        if (run->block || run->budget.starved)
            charge(survey, run);
        else
            wanted += run->work;
    }
    if (wanted > survey->work_left) survey->work_left = -1;
    for (size_t i = 0; i < count && survey->work_left >= 0; i++) {
        struct run_of_nodes *run = &survey->runs[i];
        if (run->block) continue;
        if (run->budget.starved) return false;
        allow(survey, run, 1);
        survey_run(survey, i, 0);
        charge(survey, run);
        if (!run->block) return false;
    }
    return survey->work_left >= 0;
}

/* From a few nodes spread over the map. */
static bool make_forecast(struct survey *survey, struct forecast *forecast) {
    int64_t nodes = survey->network->graph.count;
    for (int i = 0; i < SAMPLES; i++) {
        int32_t node = (int32_t)(nodes * (2 * i + 1) / SAMPLES / 2);
        survey->runs[i] = (struct run_of_nodes){.first = node, .end = node + 1};
    }
    bool done = run_wave(survey, SAMPLES);
    *forecast = (struct forecast){0};
    for (int i = 0; i < SAMPLES; i++) {
        const struct run_of_nodes *run = &survey->runs[i];
        forecast->work += (double)run->work * (double)nodes / SAMPLES;
        forecast->bytes += (double)run->budget.used * (double)nodes / SAMPLES;
        nm_give_back(survey->budget, run->block);
    }
    return done;
}

static bool survey_in_waves(struct survey *survey, double work) {
    struct network *network = survey->network;
    const int32_t nodes = network->graph.count;
    double per_run = 1 + (double)CELLS_PER_RUN * nodes / (work + 1);
    const int32_t size = per_run < WAVE ? (int32_t)per_run : WAVE;
    network->blocks = nm_take(survey->budget, (size_t)(nodes / size) + 1, sizeof *network->blocks);
    bool done = network->blocks != NULL;
    for (int32_t first = 0; done && first < nodes;) {
        size_t count = 0;
        for (; count < WAVE && first < nodes; first += size)
            survey->runs[count++] = (struct run_of_nodes){
                .first = first, .end = nodes - first < size ? nodes : first + size};
        done = run_wave(survey, count);
        for (size_t i = 0; i < count; i++)
            network->blocks[network->block_count++] = survey->runs[i].block;
    }
    for (int heading = 0; done && heading < HEADINGS; heading++)
        if (network->tables[heading].tiles)
            done = nm_tiles_link_all(&network->tables[heading], survey->budget, nodes);
    return done;
}

static bool begin_tables(struct network *network, const struct pace *pace, struct budget *budget) {
    for (int heading = 0; heading <= graph_is_directed(&network->graph); heading++) {
        network->tables[heading] = nm_tile_table(pace->moves.maze, network->design.range);
        if (!nm_tiles_begin(&network->tables[heading], budget, network->graph.capacity))
            return false;
    }
    return true;
}

static bool try_survey(struct survey *survey, bool with_table) {
    struct network *network = survey->network;
    const double nodes = network->graph.count, cells = (double)maze_span(survey->pace->moves.maze);
    const double headings = 1 + graph_is_directed(&network->graph);
    const double effort = headings * (double)network->design.effort * cells;
    if (with_table && !begin_tables(network, survey->pace, survey->budget)) return false;

    /* A few nodes cannot take long, whatever each floods. */
    struct forecast forecast = {nodes * cells, 0};
    if (nodes > 2 * SAMPLES) {
        survey->work_left = (int64_t)(effort * SAMPLES / nodes);
        if (!make_forecast(survey, &forecast) ||
            forecast.bytes / OVERRUN > (double)budget_left(survey->budget))
            return false;
        if (with_table && (forecast.work < WIDE_FLOOD * headings * nodes ||
                           forecast.bytes > MOST_TABLE_BYTES * cells ||
                           forecast.bytes > (double)budget_left(survey->budget)))
            return false;
    }
    survey->work_left = (int64_t)(OVERRUN * effort);
    return survey_in_waves(survey, forecast.work);
}

/* The landmarks save more than the table does, so the table leaves room for them. */
static bool survey_with_table(struct survey *survey) {
    size_t kept = nm_graph_preparation_bytes((size_t)survey->network->graph.capacity);
    if (kept > budget_left(survey->budget)) return false;
    survey->budget->cap -= kept;
    bool done = try_survey(survey, true);
    survey->budget->cap += kept;
    if (!done) nm_forget_survey(survey->network, survey->budget);
    return done;
}

bool nm_survey_all(struct network *network, const struct pace *pace, struct budget *budget,
                   const nm_threads *threads) {
    struct survey survey = {network, pace, threads, budget, 0, NULL, {{0}}};
    survey.surveyors = calloc(thread_count(threads), sizeof *survey.surveyors);
    if (!survey.surveyors) {
        budget->starved = true;
        return false;
    }
    bool done = (network->design.has_table && survey_with_table(&survey)) ||
                (survey.work_left >= 0 && try_survey(&survey, false));
    for (size_t i = 0; i < thread_count(threads); i++) nm_surveyor_free(&survey.surveyors[i]);
    free(survey.surveyors);
    return done;
}

void nm_forget_survey(struct network *network, struct budget *budget) {
    for (int32_t node = 0; node < network->graph.count; node++)
        if (network->sites[node].owns_block)
            nm_give_back(budget, network->graph.edges[FORWARD][node].items);
    while (network->block_count > 0) nm_give_back(budget, network->blocks[--network->block_count]);
    nm_give_back(budget, network->blocks);
    network->blocks = NULL;
    for (int heading = 0; heading < HEADINGS; heading++)
        nm_tiles_free(&network->tables[heading], budget);
}
