/* Making, keeping and wording phrases. It is inline for the same reason as decimal.h.
 *
 * The macros build on the stack, so a phrase with arguments lasts only to the end of its block
 * unless it is kept. Each code in src/ needs a line in the page's chinese_phrases.json. */
#ifndef NM_PHRASE_H
#define NM_PHRASE_H

#include "read/text/decimal.h"
#include "read/text/utf8.h"

enum { EXCERPT_SIZE = 400, LONGEST_ARGUMENT = 1000, PHRASE_SIZE = 2048 };

#define WORDS(code, english) ((nm_phrase){code, english, NULL, 0})
#define SAY(code, english, ...)                                                                    \
    ((nm_phrase){code, english, (const nm_phrase[]){__VA_ARGS__},                                  \
                 sizeof((const nm_phrase[]){__VA_ARGS__}) / sizeof(nm_phrase)})
#define AS_IS(text) WORDS(NULL, text)
#define NUMBER(whole) SCALED(whole, 0)
#define SCALED(value, decimals)                                                                    \
    AS_IS(decimal_in((char[NM_NUMBER_SIZE]){0}, (int64_t)(value), decimals))
/* Up to `most` characters of a user's text, which is no more than 40. */
#define EXCERPT(text, length, most) AS_IS(excerpt_in((char[EXCERPT_SIZE]){0}, text, length, most))
#define EXPECTED(what, found) SAY("expected", "expected {0}, found {1}", what, found)
#define QUOTED(text) SAY("quoted", "'{0}'", text)
#define CLAUSES(first, second) SAY("clauses", "{0}; {1}", first, second)

static inline const char *decimal_in(char *buffer, int64_t value, int decimals) {
    write_decimal(value, decimals, buffer);
    return buffer;
}

/* What is yet to be filled of a buffer, which always ends in a zero byte. */
struct room {
    char *next, *end;
    bool is_ascii;
};

static inline struct room room_in(char *buffer, size_t size) {
    *buffer = '\0';
    return (struct room){buffer, buffer + size, false};
}

/* These take no space, or turn the text around them. */
static inline bool is_unseen(unsigned code) {
    return (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

/* Adds the first character if it fits, escaped if it is not plain to see, and returns its size. */
static inline size_t put_character(struct room *room, const char *text, size_t length) {
    char escape[sizeof "<U+FFFFFFFF>"];
    unsigned code;
    size_t size = decode_utf8(text, length, &code), shown = size;
    if (size == 0 || is_control(code) || is_unseen(code) || (size > 1 && room->is_ascii)) {
        shown = (size_t)(size > 1 ? snprintf(escape, sizeof escape, "<U+%04X>", code)
                                  : snprintf(escape, sizeof escape, "\\x%02X", (uint8_t)*text));
        text = escape;
    }
    if (shown < (size_t)(room->end - room->next)) {
        memcpy(room->next, text, shown);
        *(room->next += shown) = '\0';
    }
    return size ? size : 1;
}

static inline void put_text(struct room *room, const char *text, size_t length, size_t most) {
    size_t done = 0;
    for (; done < length && most > 0; most--)
        done += put_character(room, text + done, length - done);
    for (int dots = 0; done < length && dots < 3; dots++) put_character(room, ".", 1);
}

static inline const char *excerpt_in(char *buffer, const void *text, size_t length, size_t most) {
    struct room room = room_in(buffer, EXCERPT_SIZE);
    put_text(&room, text, length, most);
    return buffer;
}

/* A front end's own text for some codes. A list of them ends with a NULL code. */
struct wording {
    const char *code, *text;
};

/* `own` may be NULL. */
// NOLINTNEXTLINE(misc-no-recursion): phrases nest a few deep
static inline void put_phrase(struct room *room, const nm_phrase *phrase,
                              const struct wording *own) {
    const char *text = phrase->text;
    for (const struct wording *each = own; each && each->code && phrase->code; each++)
        if (strcmp(each->code, phrase->code) == 0) text = each->text;
    for (const char *end = text + strlen(text); text < end;) {
        bool is_slot =
            text[0] == '{' && is_digit(text[1]) && (size_t)(text[1] - '0') < phrase->count;
        if (is_slot) put_phrase(room, &phrase->arguments[text[1] - '0'], own);
        text += is_slot ? 3 : put_character(room, text, (size_t)(end - text));
    }
}

/* Returns the buffer. */
static inline const char *write_phrase(char *buffer, size_t size, const nm_phrase *phrase,
                                       const struct wording *own) {
    struct room room = room_in(buffer, size);
    put_phrase(&room, phrase, own);
    return buffer;
}

#define IN_ENGLISH(phrase) write_phrase((char[PHRASE_SIZE]){0}, PHRASE_SIZE, phrase, NULL)

/* For the texts that are promised as printable ASCII. */
static inline const char *write_ascii(char *buffer, size_t size, const nm_phrase *phrase) {
    struct room room = room_in(buffer, size);
    room.is_ascii = true;
    put_phrase(&room, phrase, NULL);
    return buffer;
}

/* A phrase with all that it points to, so it must not be moved. */
struct kept_phrase {
    nm_phrase whole, parts[40];
    char text[PHRASE_SIZE];
    size_t part_count, length;
};

// NOLINTNEXTLINE(misc-no-recursion): phrases nest a few deep
static inline nm_phrase copy_phrase(struct kept_phrase *kept, nm_phrase phrase) {
    if (kept->length == sizeof kept->text ||
        kept->part_count + phrase.count > sizeof kept->parts / sizeof *kept->parts)
        return AS_IS("...");
    if (!phrase.code) {
        char *copy = kept->text + kept->length;
        struct room room = room_in(copy, sizeof kept->text - kept->length);
        put_text(&room, phrase.text, strlen(phrase.text), LONGEST_ARGUMENT);
        kept->length += (size_t)(room.next - copy) + 1;
        return AS_IS(copy);
    }
    nm_phrase *arguments = kept->parts + kept->part_count;
    kept->part_count += phrase.count;
    for (size_t i = 0; i < phrase.count; i++) arguments[i] = copy_phrase(kept, phrase.arguments[i]);
    return (nm_phrase){phrase.code, phrase.text, arguments, phrase.count};
}

/* The phrase must not point into `kept`. */
static inline const nm_phrase *keep_phrase(struct kept_phrase *kept, nm_phrase phrase) {
    kept->part_count = kept->length = 0;
    kept->whole = copy_phrase(kept, phrase);
    return &kept->whole;
}

#endif
