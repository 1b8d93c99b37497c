#include "stress/source.h"

#include "os/os.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

enum { READ_SIZE = 1 << 16, MOST_FILE_BYTES = 1 << 28, LONGEST_QUOTE = 120 };

bool read_whole_file(const char *path, struct text *contents) {
    int file = os_open(path);
    if (file < 0) return false;
    ptrdiff_t count;
    while ((count = os_read(file, text_room(contents, READ_SIZE), READ_SIZE)) > 0 &&
           contents->length < MOST_FILE_BYTES)
        contents->length += (size_t)count;
    int cause = count > 0 ? EFBIG : errno;
    os_close(file);
    text_add(contents, "");
    errno = cause;
    return count == 0;
}

/* With or without a byte order mark, the ASCII of any source gives it zero bytes. */
bool is_utf16(const struct text *text) {
    const char *bytes = text->bytes;
    return text->length >= 2 && (!bytes[0] || !bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0 ||
                                 memcmp(bytes, "\xFE\xFF", 2) == 0);
}

static size_t comment_length(const char *at, const struct comment_style *style) {
    for (; style->open; style++) {
        if (strncmp(at, style->open, strlen(style->open)) != 0) continue;
        const char *close = strstr(at + strlen(style->open), style->close);
        return close ? (size_t)(close - at) + strlen(style->close) : strlen(at);
    }
    return 0;
}

/* A string ends with its line at the latest, so that one misread quote spoils no more. */
static size_t string_length(const char *at) {
    if (*at != '"' && *at != '\'') return 0;
    size_t length = 1;
    while (at[length] && at[length] != '\n' && at[length] != *at)
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] == *at);
}

static void blank_out(char *code, const struct comment_style *comments) {
    while (*code) {
        size_t comment = comment_length(code, comments);
        size_t length = comment ? comment : string_length(code);
        for (size_t i = 0; i < length; i++)
            if (code[i] != '\n') code[i] = comment ? ' ' : IN_STRING;
        code += length ? length : 1;
    }
}

static bool add_file(struct source_code *source, const char *path,
                     const struct comment_style *comments) {
    for (int i = 0; i < source->file_count; i++)
        if (strcmp(source->files[i].path.bytes, path) == 0) return true;
    if (source->file_count == MOST_SOURCE_FILES) return os_exists(path);
    struct source_file *file = &source->files[source->file_count];
    if (!read_whole_file(path, &file->text)) {
        int cause = errno;
        text_free(&file->text);
        errno = cause;
        return false;
    }
    text_add(&file->path, path);
    text_add(&file->code, file->text.bytes);
    blank_out(file->code.bytes, comments);
    source->file_count++;
    return true;
}

static void follow_include(struct source_code *source, struct source_place include,
                           const struct comment_style *comments) {
    const char *code = include.file->code.bytes, *from = include.file->path.bytes;
    const char *open = include.file->text.bytes +
                       (skip_blanks(code_at(include) + word_length(code_at(include))) - code);
    if (*open != '"' && *open != '<') return;
    int length = (int)strcspn(open + 1, "\">\r\n");
    struct text path = {0};
    bool is_absolute = os_is_separator(open[1]) || (length > 1 && open[2] == ':');
    text_format(&path, "%.*s%.*s", is_absolute ? 0 : (int)folder_length(from), from, length,
                open + 1);
    if (*open == '<' || !add_file(source, path.bytes, comments)) {
        text_add_bytes(&source->headers, open + 1, (size_t)length);
        text_add_bytes(&source->headers, "", 1);
    }
    text_free(&path);
}

bool read_source(struct source_code *source, const char *path,
                 const struct comment_style *comments) {
    if (!add_file(source, path, comments)) return false;
    for (struct source_place include = {0}; find_word(source, "include", &include);)
        follow_include(source, include, comments);
    return true;
}

void free_source(struct source_code *source) {
    for (int i = 0; i < source->file_count; i++) {
        text_free(&source->files[i].path);
        text_free(&source->files[i].text);
        text_free(&source->files[i].code);
    }
    text_free(&source->headers);
}

size_t word_length(const char *at) {
    size_t length = 0;
    for (unsigned char c; c = (unsigned char)at[length], isalnum(c) || c == '_' || c == '$';)
        length++;
    return length;
}

const char *skip_blanks(const char *at) { return at + strspn(at, " \t\r\n"); }

bool find_word(const struct source_code *source, const char *word, struct source_place *place) {
    size_t from = place->file ? place->offset + 1 : 0;
    for (const struct source_file *file = place->file ? place->file : source->files;
         file < source->files + source->file_count; file++, from = 0)
        for (const char *code = file->code.bytes, *at = code + from; (at = strstr(at, word));
             at++) {
            if ((at > code && word_length(at - 1)) || word_length(at) != strlen(word)) continue;
            *place = (struct source_place){file, (size_t)(at - code)};
            return true;
        }
    return false;
}

bool has_word(const struct source_code *source, const char *word) {
    return find_word(source, word, &(struct source_place){0});
}

struct source_place find_in_strings(const struct source_code *source, const char *bytes,
                                    size_t size) {
    for (const struct source_file *file = source->files; file < source->files + source->file_count;
         file++)
        for (size_t i = 0; i + size <= file->code.length; i++)
            if (file->code.bytes[i] == IN_STRING && memcmp(file->text.bytes + i, bytes, size) == 0)
                return (struct source_place){file, i};
    return (struct source_place){0};
}

struct source_place start_of_line(const struct source_file *file, long line) {
    size_t offset = 0;
    for (; line > 1 && offset < file->text.length; offset++)
        line -= file->text.bytes[offset] == '\n';
    return (struct source_place){file, offset};
}

void add_file_and_line(struct text *out, struct source_place place) {
    long line = 1;
    for (size_t i = 0; i < place.offset; i++) line += place.file->text.bytes[i] == '\n';
    text_format(out, "%s:%ld", place.file->path.bytes, line);
}

void add_source_line(struct text *out, struct source_place place) {
    const char *text = place.file->text.bytes, *at = text + place.offset;
    while (at > text && at[-1] != '\n') at--;
    at += strspn(at, " \t");
    size_t length = strcspn(at, "\r\n");
    for (size_t i = 0; i < length && i < LONGEST_QUOTE; i++)
        text_add_bytes(out, at[i] == '\t' ? " " : at + i, 1);
    text_add(out, length > LONGEST_QUOTE ? "..." : "");
}
