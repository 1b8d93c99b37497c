#include "generate/pack.h"

#include "generate/extremes.h"
#include "generate/recipes.h"
#include "os/os.h"
#include "output.h"
#include "save.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 128, CASES_PER_FILE = 100, FILES_PER_TOPIC_OF_SINGLES = 4 };

struct pack {
    const struct options *options;
    bool is_kattis;
    struct breeder breeder;
    struct puzzles cases; /* for the next test */
    struct text paths[MOST_FILES], contents[MOST_FILES];
    int file_count;
};

static void add_folder(struct text *path, const struct pack *pack, bool is_sample) {
    text_format(path, "%s/%s", pack->options->pack,
                !pack->is_kattis ? "test"
                : is_sample      ? "data/sample"
                                 : "data/secret");
}

static void add_test(struct pack *pack, const char *name, const struct puzzle *cases,
                     size_t count) {
    int number = pack->file_count / 2;
    for (int is_answer = 0; is_answer < 2; is_answer++) {
        struct text *path = &pack->paths[pack->file_count + is_answer];
        add_folder(path, pack, strcmp(name, "sample") == 0);
        text_format(path, "/%02d-%s.%s", number, name,
                    !is_answer        ? "in"
                    : pack->is_kattis ? "ans"
                                      : "out");
    }
    add_input_text(&pack->contents[pack->file_count++], pack->options->judge, cases, count);
    add_output_text(&pack->contents[pack->file_count++], pack->breeder.solver, cases, count);
}

static void add_case(struct pack *pack, struct puzzle puzzle) {
    add_puzzles(&pack->cases, &puzzle, 1);
}

static void finish_topic(struct pack *pack, const char *name) {
    if (pack->options->judge->has_count)
        add_test(pack, name, pack->cases.items, pack->cases.count);
    else
        for (size_t i = 0; i < pack->cases.count && i < FILES_PER_TOPIC_OF_SINGLES; i++)
            add_test(pack, name, &pack->cases.items[i], 1);
    pack->cases.count = 0;
}

/* Largest first and open, so that whatever one case leaves behind lies in reach of the next. */
static void add_every_size(struct pack *pack) {
    for (int round = 0; round < 4; round++)
        for (int rows = pack->breeder.longest_side; rows > 0; rows--)
            for (int columns = pack->breeder.longest_side; columns > (rows == 1); columns--)
                add_case(pack, breed(&pack->breeder, round % 2 ? KIND_SEALED : KIND_RANDOM,
                                     (struct size){rows, columns}));
    finish_topic(pack, "every-size");
}

static void add_extremes(struct pack *pack) {
    for (int round = 0; round < 8; round++)
        for (int extreme = 0; extreme < EXTREME_COUNT; extreme++) {
            struct puzzle puzzle = extreme_puzzle(pack->options->judge, (enum extreme)extreme);
            if (round > 0) turn_at_random(&pack->breeder.random, &puzzle);
            add_case(pack, puzzle);
        }
    finish_topic(pack, "extreme");
}

static void fill_pack(struct pack *pack) {
    struct breeder *breeder = &pack->breeder;
    add_case(pack, breed(breeder, KIND_ONE_LEFT, (struct size){3, 4}));
    add_case(pack, breed(breeder, KIND_SEALED, (struct size){3, 3}));
    add_case(pack, breed(breeder, KIND_DETOUR, (struct size){4, 6}));
    finish_topic(pack, "sample");
    add_every_size(pack);
    for (int kind = 0; kind < KIND_MIXED; kind++) {
        if (kind == KIND_HEAVY)
            add_case(pack, heaviest_puzzle(breeder->longest_side, breeder->longest_side));
        int count = kind == KIND_LONG || kind == KIND_HEAVY ? CASES_PER_FILE / 10 : CASES_PER_FILE;
        while (count-- > 0) add_case(pack, breed(breeder, (enum kind)kind, (struct size){0, 0}));
        finish_topic(pack, kind_names[kind]);
    }
    add_extremes(pack);
}

static bool make_pack_folders(const struct pack *pack) {
    bool made = true;
    for (int is_sample = 0; made && is_sample < 2; is_sample++) {
        struct text folder = {0};
        add_folder(&folder, pack, is_sample);
        made = make_folders(folder.bytes);
        text_free(&folder);
    }
    return made;
}

static bool save_pack(const struct pack *pack) {
    for (int i = 0; i < pack->file_count; i++) {
        if (!os_exists(pack->paths[i].bytes)) continue;
        complain("%s already exists, so nothing was written", pack->paths[i].bytes);
        return false;
    }
    if (!make_pack_folders(pack)) return false;
    for (int i = 0; i < pack->file_count; i++) {
        if (save_new(pack->paths[i].bytes, &pack->contents[i])) continue;
        while (i-- > 0) os_remove(pack->paths[i].bytes);
        return false;
    }
    return true;
}

bool write_pack(const struct options *options) {
    struct pack pack = {.options = options,
                        .is_kattis = !options->layout || strcmp(options->layout, "kattis") == 0};
    if (!pack.is_kattis && strcmp(options->layout, "oj") != 0)
        return bad_usage(options, "--layout: expected kattis or oj");
    begin_breeder(&pack.breeder, options->has_seed ? options->seed : 1, options->judge);
    fill_pack(&pack);
    bool saved = save_pack(&pack);
    if (saved) {
        text_format(&results, "Wrote %d tests with answers under ", pack.file_count / 2);
        text_add_visible(&results, options->pack, strlen(options->pack));
        text_add(&results, pack.is_kattis ? "/data\n" : "/test\n");
    }
    for (int i = 0; i < pack.file_count; i++) {
        text_free(&pack.paths[i]);
        text_free(&pack.contents[i]);
    }
    free(pack.cases.items);
    end_breeder(&pack.breeder);
    return saved;
}
