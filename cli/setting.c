#include "setting.h"

#include "output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

nm_rules *new_rules(int64_t timer, int64_t start_timer, bool allow_zero) {
    nm_rules *rules;
    must(nm_rules_new(&rules));
    must(nm_rules_set_timer(rules, timer));
    must(nm_rules_set_start_timer(rules, start_timer));
    nm_rules_set_allow_zero(rules, allow_zero);
    return rules;
}

static bool reads_stdin(const struct options *options) {
    for (int i = 0; i < options->operand_count; i++)
        if (strcmp(options->operands[i], "-") == 0) return true;
    return options->operand_count == 0;
}

bool load_setting(struct setting *setting, const struct options *options) {
    *setting = (struct setting){
        .options = options,
        .rules = new_rules(options->timer, options->start_timer, options->allow_zero)};
    if (!options->resets) return true;
    if (strcmp(options->resets, "-") == 0 && reads_stdin(options))
        return bad_usage(options, "only one input can be stdin");

    struct input input;
    bool loaded = open_input(&input, options->resets, "resets, an 'x y' pair a line");
    if (loaded) {
        struct listed_reset reset;
        nm_status status;
        while ((status = nm_read_point(input.reader, &reset.at)) == NM_OK) {
            nm_reader_position(input.reader, &reset.line, &reset.column);
            setting->resets = enlarge(setting->resets, &setting->reset_capacity,
                                      setting->reset_count + 1, sizeof reset);
            setting->resets[setting->reset_count++] = reset;
        }
        loaded = check_read(&input, status);
    }
    close_input(&input);
    return loaded;
}

void free_setting(struct setting *setting) {
    nm_rules_free(setting->rules);
    free(setting->resets);
}

/* `file`, `line` and `column` are where to lay the blame if the cell is not open. */
static bool add_mark(nm_maze *maze, nm_point at, nm_cell mark, const char *file, int64_t line,
                     int64_t column, int64_t case_number) {
    if (nm_maze_has(maze, at, NM_FLOOR)) return nm_maze_set(maze, at, mark) == NM_OK;
    int32_t width = nm_maze_width(maze), height = nm_maze_height(maze);
    tell_at(file, line, column, case_number,
            "expected %s on an open cell, found %" PRId32 ",%" PRId32
            ", which is %s the maze (%" PRId32 " wide, %" PRId32 " high)",
            mark == NM_RESET   ? "a reset"
            : mark == NM_START ? "--start"
                               : "--exit",
            at.x, at.y, at.x < width && at.y < height ? "a wall of" : "outside", width, height);
    return false;
}

bool apply_setting(const struct setting *setting, const struct input *input, int64_t case_number,
                   nm_maze *maze) {
    const struct options *options = setting->options;
    for (size_t i = 0; i < setting->reset_count; i++) {
        struct listed_reset reset = setting->resets[i];
        if (!add_mark(maze, reset.at, NM_RESET, options->resets, reset.line, reset.column,
                      case_number))
            return false;
    }
    int64_t line, column;
    nm_reader_position(input->reader, &line, &column);
    for (int i = 0; i < options->exit_count; i++)
        if (!add_mark(maze, options->exits[i], NM_EXIT, input->name, line, column, case_number))
            return false;
    return !options->has_start ||
           add_mark(maze, options->start, NM_START, input->name, line, column, case_number);
}
