#include "board.h"

#include "draw/words.h"
#include "reply.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS = 16 };

/* Replies with the fault, if the options have one. */
static nm_status parse_rules(const char *text, nm_rules **rules) {
    nm_option options[MOST_OPTIONS];
    size_t count = 0, culprit = 0;
    for (; *text && count < MOST_OPTIONS; count++) {
        options[count] = (nm_option){text, text + strlen(text) + 1};
        text = options[count].value + strlen(options[count].value) + 1;
    }
    nm_phrase expected;
    nm_status status = nm_rules_from_options(options, count, rules, &culprit, &expected);
    if (status == NM_ERROR_ARGUMENT && culprit < count) {
        reply_object("fault");
        reply_string("name", options[culprit].name);
        reply_phrase("expected", &expected);
        reply_end();
    }
    return status;
}

bool begin_board(struct board *board, int32_t width, int32_t height, const uint8_t *cells,
                 const uint8_t *costs, const char *options) {
    *board = (struct board){0};
    return succeeded(nm_maze_new(width, height, cells, &board->maze)) &&
           succeeded(nm_maze_set_all_terrain(board->maze, costs)) &&
           succeeded(parse_rules(options, &board->rules)) &&
           succeeded(nm_solver_new(&board->solver));
}

void end_board(struct board *board) {
    nm_solver_free(board->solver);
    nm_rules_free(board->rules);
    nm_maze_free(board->maze);
}

/* No text gives one cell two marks. */
static uint8_t cell_of(const nm_maze *maze, nm_point at) {
    for (int mark = NM_START; mark <= NM_RESET; mark++)
        if (nm_maze_has(maze, at, (nm_cell)mark)) return (uint8_t)mark;
    return nm_maze_has(maze, at, NM_FLOOR) ? NM_FLOOR : NM_WALL;
}

void reply_maze(const nm_maze *maze) {
    int32_t width = nm_maze_width(maze), height = nm_maze_height(maze);
    size_t area = (size_t)width * (size_t)height;
    uint8_t *cells = malloc(2 * area);
    if (!cells) {
        succeeded(NM_ERROR_MEMORY);
        return;
    }
    uint8_t *costs = cells + area;
    for (int32_t i = 0; i < width * height; i++) {
        nm_point at = {i % width, i / width};
        cells[i] = cell_of(maze, at);
        costs[i] = cells[i] == NM_WALL ? 1 : (uint8_t)nm_maze_terrain(maze, at);
    }
    reply_number("width", width);
    reply_number("height", height);
    reply_bytes("cells", cells, area);
    reply_bytes("costs", costs, area);
    free(cells);
}

void reply_minutes(const char *key, const nm_rules *rules, int64_t minutes) {
    struct text text = {0};
    if (minutes == NM_NO_ESCAPE)
        text_add_number(&text, minutes);
    else
        add_amount(&text, &(struct scene){.question.rules = rules}, minutes);
    reply_text(key, &text);
}

FOR_SCRIPT void page_check_rules(const char *options) {
    nm_rules *rules = NULL;
    nm_status status = parse_rules(options, &rules);
    if (status != NM_ERROR_ARGUMENT) succeeded(status);
    nm_rules_free(rules);
}

FOR_SCRIPT void page_format_minutes(const char *options, double minutes) {
    nm_rules *rules = NULL;
    if (succeeded(parse_rules(options, &rules))) reply_minutes("text", rules, (int64_t)minutes);
    nm_rules_free(rules);
}
