#include "draw/scene.h"
#include "output.h"
#include "save.h"
#include "setting.h"

#include <inttypes.h>

static bool save_picture(const struct scene *scene, const char *path) {
    struct text picture = {0};
    bool drawn = true;
    if (has_ending(path, ".png"))
        drawn = draw_png(&picture, scene);
    else
        draw_svg(&picture, scene);
    /* Nothing may fail once the file is replaced. */
    text_room(&results, scene->sentence.length + 1);
    bool saved = drawn && save_over(path, &picture);
    text_free(&picture);
    if (saved) text_format(&results, "%s\n", scene->sentence.bytes);
    return saved;
}

static bool show_maze(const struct options *options, const nm_maze *maze, int64_t case_number) {
    struct scene scene;
    make_scene(&scene, maze, options->timer, options->start_timer, options->allow_zero);
    bool shown = true;
    if (options->picture) {
        shown = save_picture(&scene, options->picture);
    } else {
        text_format(&results, "%sCase %" PRId64 ": ",
                    case_number > 1 && !options->case_number ? "\n" : "", case_number);
        draw_in_terminal(&results, &scene);
        flush_results_if_many();
    }
    free_scene(&scene);
    return shown;
}

static bool show_cases(const struct setting *setting, const struct input *input) {
    const struct options *options = setting->options;
    int64_t wanted = options->picture && !options->case_number ? 1 : options->case_number, seen = 0;
    nm_maze *maze;
    nm_status status;
    while ((status = nm_read_maze(input->reader, &maze)) == NM_OK) {
        bool fine = ++seen < wanted ||
                    (apply_setting(setting, input, seen, maze) && show_maze(options, maze, seen));
        nm_maze_free(maze);
        if (!fine || seen == wanted) return fine;
    }
    if (status == NM_END && wanted)
        complain("%s has %" PRId64 " case%s, so there is no case %" PRId64, input->name, seen,
                 plural(seen), wanted);
    return check_read(input, status) && !wanted;
}

static bool check_usage(const struct options *options) {
    const char *picture = options->picture;
    if (options->operand_count > 1) return bad_usage(options, "show takes one FILE");
    if (picture && !has_ending(picture, ".svg") && !has_ending(picture, ".png"))
        return bad_usage(options, "-o: expected a file ending in .svg or .png");
    return true;
}

int run_show(const struct options *options) {
    if (!check_usage(options)) return EXIT_TROUBLE;
    struct setting setting;
    struct input input = {0};
    bool fine = load_setting(&setting, options) &&
                open_mazes(&input, options->operand_count ? options->operands[0] : "-", options) &&
                show_cases(&setting, &input);
    close_input(&input);
    free_setting(&setting);
    return fine ? EXIT_FINE : EXIT_TROUBLE;
}
