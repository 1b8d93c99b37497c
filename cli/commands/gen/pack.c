#include "commands/gen/pack.h"

#include "commands/gen/kattis.h"
#include "generate/chance.h"
#include "generate/extremes.h"
#include "generate/recipes.h"
#include "os/os.h"
#include "output/output.h"
#include "output/save.h"

#include <string.h>

enum { MOST_FILES = 128, CASES_PER_FILE = 100, FILES_PER_TOPIC_OF_SINGLES = 4 };

struct pack {
    const char *folder;
    bool is_kattis;
    struct generator generator;
    struct case_list cases; /* for the next test */
    struct text paths[MOST_FILES], contents[MOST_FILES];
    int file_count;
};

static void add_test(struct pack *pack, const char *name, const struct case_list *cases) {
    const char *folder = !pack->is_kattis              ? "test"
                         : strcmp(name, "sample") == 0 ? "data/sample"
                                                       : "data/secret";
    const char *endings[] = {"in", pack->is_kattis ? "ans" : "out"};
    for (int i = 0; i < 2; i++)
        text_format(&pack->paths[pack->file_count + i], "%s/%s/%02d-%s.%s", pack->folder, folder,
                    pack->file_count / 2, name, endings[i]);
    add_input_text(&pack->contents[pack->file_count++], &pack->generator.problem, cases);
    add_output_text(&pack->contents[pack->file_count++], &pack->generator, cases);
}

static void add_bred(struct pack *pack, enum kind kind, struct size size) {
    struct test_case maze = breed(&pack->generator, kind, size);
    must(pack->generator.status);
    add_case(&pack->cases, &maze);
    if (progress_is_due()) show_progress("%d tests made", pack->file_count / 2);
}

static void finish_topic(struct pack *pack, const char *name) {
    bool has_count = pack->generator.problem.has_count;
    if (has_count) add_test(pack, name, &pack->cases);
    for (size_t i = 0; !has_count && i < pack->cases.count && i < FILES_PER_TOPIC_OF_SINGLES; i++) {
        struct case_list single = {0};
        add_cases(&single, &pack->cases, i, 1);
        add_test(pack, name, &single);
        free_cases(&single);
    }
    clear_cases(&pack->cases);
}

static void add_sample(struct pack *pack, enum kind kind, int rows, int columns) {
    struct size largest = pack->generator.problem.largest;
    struct size size = {rows < largest.rows ? rows : largest.rows,
                        columns < largest.columns ? columns : largest.columns};
    add_bred(pack, kind, size);
}

/* Just large enough for their kinds, so that they can be solved by eye. */
static void add_samples(struct pack *pack) {
    int timer = pack->generator.problem.timer;
    int more = timer > JUDGE_TIMER ? (timer - JUDGE_TIMER + 1) / 2 : 0;
    if (more > JUDGE_TIMER) more = JUDGE_TIMER;
    add_sample(pack, KIND_ONE_LEFT, 3 + more, 4 + more);
    add_sample(pack, KIND_SEALED, 3, 3);
    add_sample(pack, KIND_DETOUR, 4 + more, 6 + more);
    finish_topic(pack, "sample");
}

/* Each side of a judge's maze, and about as many of a larger one, ending at 1. */
static int next_side(int side, int longest) {
    int step = (longest + LONGEST_JUDGE_SIDE - 1) / LONGEST_JUDGE_SIDE;
    return side > step ? side - step : side > 1;
}

/* Largest first and open, so that whatever one case leaves behind lies in reach of the next. */
static void add_every_size(struct pack *pack) {
    struct size largest = pack->generator.problem.largest;
    for (int round = 0; round < 4; round++)
        for (int rows = largest.rows; rows > 0; rows = next_side(rows, largest.rows))
            for (int columns = largest.columns; columns > (rows == 1);
                 columns = next_side(columns, largest.columns))
                add_bred(pack, round % 2 ? KIND_SEALED : KIND_RANDOM, (struct size){rows, columns});
    finish_topic(pack, "every-size");
}

static void add_kind(struct pack *pack, enum kind kind) {
    struct test_case heaviest = heaviest_case(pack->generator.problem.largest);
    if (kind == KIND_HEAVY) add_case(&pack->cases, &heaviest);
    int count = kind == KIND_LONG || kind == KIND_HEAVY ? CASES_PER_FILE / 10 : CASES_PER_FILE;
    while (count-- > 0) add_bred(pack, kind, ANY_SIZE);
    finish_topic(pack, kind_names[kind]);
}

static void add_extremes(struct pack *pack) {
    for (int round = 0; round < 8; round++)
        for (int extreme = 0; extreme < EXTREME_COUNT; extreme++) {
            struct test_case maze = extreme_case(&pack->generator, (enum extreme)extreme);
            if (round > 0) turn_at_random(&pack->generator, &maze);
            add_case(&pack->cases, &maze);
        }
    finish_topic(pack, "extreme");
}

/* A setter may be adding tests to a problem of their own, whose files are then left alone. Returns
 * whether the package's were added. */
static bool add_package_files(struct pack *pack) {
    bool is_free = true;
    for (int i = 0; i < PACKAGE_FILE_COUNT; i++) {
        struct text *path = &pack->paths[pack->file_count + i];
        text_format(path, "%s%s/%s", pack->folder, package_files[i].folder, package_files[i].name);
        package_files[i].write(&pack->contents[pack->file_count + i], &pack->generator);
        is_free &= !os_exists(path->bytes);
    }
    if (is_free) pack->file_count += PACKAGE_FILE_COUNT;
    return is_free;
}

static bool save_in_its_folder(const char *path, const struct text *contents) {
    struct text folder = {0};
    text_add_bytes(&folder, path, folder_length(path) - 1);
    bool saved = make_folders(folder.bytes) && save_new(path, contents);
    text_free(&folder);
    return saved;
}

static bool save_pack(const struct pack *pack) {
    for (int i = 0; i < pack->file_count; i++) {
        if (!os_exists(pack->paths[i].bytes)) continue;
        complain("%s already exists, so nothing was written", pack->paths[i].bytes);
        return false;
    }
    for (int i = 0; i < pack->file_count; i++) {
        if (save_in_its_folder(pack->paths[i].bytes, &pack->contents[i])) continue;
        while (i-- > 0) os_remove(pack->paths[i].bytes);
        return false;
    }
    return true;
}

bool write_pack(const struct judge_options *options) {
    struct pack pack = {.folder = options->pack,
                        .is_kattis = !options->layout || strcmp(options->layout, "kattis") == 0};
    struct problem problem = problem_of(options);
    must(begin_generator(&pack.generator, &problem, options->has_seed ? options->seed : 1));
    add_samples(&pack);
    add_every_size(&pack);
    for (int kind = 0; kind < KIND_MIXED; kind++) add_kind(&pack, (enum kind)kind);
    add_extremes(&pack);
    must(pack.generator.status);
    int test_count = pack.file_count / 2;
    bool keeps_own_files = pack.is_kattis && !add_package_files(&pack), saved = save_pack(&pack);
    if (saved) {
        text_format(&results, "Wrote %d tests with answers under ", test_count);
        text_add_visible(&results, pack.folder, strlen(pack.folder));
        text_add(&results, pack.is_kattis ? "/data\n" : "/test\n");
        if (keeps_own_files)
            tell("%s holds a problem already, so only tests were added", pack.folder);
    }
    for (int i = 0; i < MOST_FILES; i++) {
        text_free(&pack.paths[i]);
        text_free(&pack.contents[i]);
    }
    free_cases(&pack.cases);
    end_generator(&pack.generator);
    return saved;
}
