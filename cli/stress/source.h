/* A solution's source, read only as far as its words and lines. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "text/text.h"

enum { MOST_SOURCE_FILES = 16, IN_STRING = '"' };

struct comment_style {
    const char *open, *close; /* a NULL `open` ends a list of these */
};

struct source_file {
    struct text path, text;
    struct text code; /* the text, with each byte of a comment a space and of a string IN_STRING */
};

/* The file itself first, and then those beside it that it includes. */
struct source_code {
    struct source_file files[MOST_SOURCE_FILES];
    int file_count;
    struct text headers; /* what it includes from elsewhere, each name with its zero byte */
};

struct source_place {
    const struct source_file *file; /* NULL for nowhere */
    size_t offset;
};

/* False, with errno set, if it cannot be read. */
bool read_whole_file(const char *path, struct text *contents);
bool read_source(struct source_code *source, const char *path,
                 const struct comment_style *comments);
void free_source(struct source_code *source);
bool is_utf16(const struct text *text);

/* The length of the name or number at `at`. */
size_t word_length(const char *at);
const char *skip_blanks(const char *at);
/* Moves `place`, which is zeroed at first, to the next use of `word` as a whole word of code. */
bool find_word(const struct source_code *source, const char *word, struct source_place *place);
bool has_word(const struct source_code *source, const char *word);
/* The first string that holds those bytes. */
struct source_place find_in_strings(const struct source_code *source, const char *bytes,
                                    size_t size);
static inline const char *code_at(struct source_place place) {
    return place.file->code.bytes + place.offset;
}
struct source_place start_of_line(const struct source_file *file, long line);
/* Adds "PATH:LINE". */
void add_file_and_line(struct text *out, struct source_place place);
/* Adds that line of the text, without its indent. */
void add_source_line(struct text *out, struct source_place place);

#endif
