/* Looks inside the reader, whose names clash with those of the other tests' support. */
#include "read/reader.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* A beginning, then a part that repeats for some MiB, then an ending. */
struct long_text {
    const char *next, *repeated, *ending;
    size_t repeats;
};

static ptrdiff_t read_long_text(void *context, void *buffer, size_t capacity) {
    struct long_text *text = context;
    size_t count = 0;
    while (count < capacity && (*text->next || text->repeats)) {
        if (!*text->next) text->next = --text->repeats ? text->repeated : text->ending;
        ((char *)buffer)[count++] = *text->next++;
    }
    return (ptrdiff_t)count;
}

static void memory_does_not_follow_the_stream(void **state) {
    (void)state;
    enum { MIB = 1 << 20 };
    static const char *const texts[][3] = {{"", "\n", "SE"},
                                           {"", " ", "SE"},
                                           {"Title\n", "\r\n", "SE"},
                                           {"1\n", "\n", "1 2 2 3"},
                                           {"SE\n", "\n", "\n"},
                                           {"", "The next level\nSE\n\n", "SE"},
                                           {"[", "[[2, 3], [1, 1]],", "]"}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        struct long_text text = {texts[i][0], texts[i][1], texts[i][2],
                                 3 * (size_t)MIB / strlen(texts[i][1])};
        nm_reader *reader;
        nm_maze *maze;
        size_t mazes = 0;
        assert_int_equal(nm_reader_new(read_long_text, &text, &reader), NM_OK);
        for (; nm_read_maze(reader, &maze) == NM_OK; mazes++) nm_maze_free(maze);
        assert_null(nm_reader_error(reader));
        assert_true(mazes > 0);
        assert_in_range(reader->document.scanner.source.capacity, 1, 2 * MIB);
        nm_reader_free(reader);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_does_not_follow_the_stream)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
