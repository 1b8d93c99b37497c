/* Tells a title or a header from data with a slip in it. Skipping data would lose it. */
#include "format/reader.h"

#include <string.h>

enum { LONGEST_TITLE = 1024, LONGEST_NAME = 4 };

/* What a line is made of. */
struct census {
    struct position at;
    size_t characters, numeric, drawn;
    size_t words, numbers;
    bool is_keyword;             /* it begins with the word that begins the format */
    bool begins_in_prose;        /* with three or more characters that are no part of a number */
    bool is_unreadable;          /* binary, or too long for a title */
    char axes[LONGEST_NAME + 2]; /* x or y for each word that names one */
    bool goal_first;
};

static bool has_part(const char *name, const char *part) { return strstr(name, part) != NULL; }

/* Notes the axis of a column name such as x, sy, goal_x, y1, row or start_col. */
static void note_name(struct census *census, struct token word) {
    char name[SHORT_WORD + 1] = {0};
    size_t length = 0, axes = strlen(census->axes);
    for (size_t i = 0; i < word.length && length < SHORT_WORD; i++)
        if (is_letter(word.text[i]) || word.text[i] >= 0x80)
            name[length++] = (char)to_lower(word.text[i]);
    if (length == 0 || axes > LONGEST_NAME) return;
    if (axes == 0)
        census->goal_first |= has_part(name, "goal") || has_part(name, "end") ||
                              has_part(name, "target") || (length == 2 && name[0] == 'g');
    char last = name[length - 1];
    bool row =
        has_part(name, "row") || has_part(name, "\xE8\xA1\x8C") || (length <= 2 && last == 'r');
    bool column =
        has_part(name, "col") || has_part(name, "\xE5\x88\x97") || (length <= 2 && last == 'c');
    if (row || column)
        census->axes[axes] = row ? 'y' : 'x';
    else if ((last == 'x' && !has_part(name, "index") && !has_part(name, "idx")) || last == 'y')
        census->axes[axes] = last;
    else if (name[0] == 'x' || name[0] == 'y')
        census->axes[axes] = name[0];
}

static void note_word(struct census *census, struct token word) {
    size_t numeric = 0, prose = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t c = word.text[i];
        if ((c & 0xC0) == 0x80 && i > 0 && word.text[i - 1] >= 0x80) continue;
        bool is_sign =
            i == 0 && word.length > 1 && (c == '-' || c == '+') && is_digit(word.text[1]);
        numeric += is_digit(c) || is_sign;
        if (numeric == 0) prose += c < 0x80 ? 1 : 2;
        census->characters++;
        census->drawn += nm_drawing.cells[c] != 0;
        census->is_unreadable |= c < ' ';
    }
    if (census->words++ == 0) census->begins_in_prose = prose >= 3;
    census->numeric += numeric;
    census->numbers += numeric == word.length;
    note_name(census, word);
}

/* Reads the next line that is not blank, or as much of it as a title could be. */
static struct census take_census(struct scanner *scanner, const char *keyword) {
    struct token word = nm_scan_word(scanner, LONGEST_TITLE);
    struct census census = {.at = word.at, .is_keyword = nm_token_is(word, keyword)};
    for (; word.kind == TOKEN_WORD; word = nm_scan(scanner, LONGEST_TITLE)) {
        note_word(&census, word);
        if (census.characters > LONGEST_TITLE || word.length > LONGEST_TITLE) {
            census.is_unreadable = true;
            break;
        }
        /* Someone may be typing a whole case on this line, and no title begins with so much. */
        if (census.numbers == 3 && census.words == 3) break;
    }
    return census;
}

static bool mostly_numbers(const struct census *line) {
    if (2 * line->numbers > line->words) return true;
    return !line->begins_in_prose && 2 * line->numeric >= line->characters;
}

static bool mostly_drawn(const struct census *line) { return 2 * line->drawn >= line->characters; }

static bool could_be_heading(const struct census *line) {
    return line->words > 0 && !line->is_keyword && !line->is_unreadable;
}

static void skip_heading(struct scanner *scanner) {
    scanner->lenient = true;
    nm_scan_word(scanner, LONGEST_TITLE);
    nm_skip_line(scanner);
    scanner->lenient = false;
}

/* A line is judged as data of the kind that follows it, so "Resets" above digits is a title. */
static bool is_title(struct scanner *scanner, const struct census *line, nm_format format) {
    if (!could_be_heading(line)) return false;
    if (line->numeric == line->characters || line->drawn == line->characters) return false;
    if (format == NM_FORMAT_DETECT) {
        if (!mostly_numbers(line) && !mostly_drawn(line)) return true;
        if (line->numbers == 3 && line->words == 3) return false;
        struct census next = take_census(scanner, "type");
        if (next.words == 0) return false;
        format = next.is_keyword             ? NM_FORMAT_MOVINGAI
                 : next.drawn > next.numeric ? NM_FORMAT_DRAWING
                                             : NM_FORMAT_GRID;
    }
    if (format == NM_FORMAT_MOVINGAI) return true;
    return !(format == NM_FORMAT_DRAWING ? mostly_drawn(line) : mostly_numbers(line));
}

void nm_skip_title(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct bookmark top = nm_bookmark(scanner);
    scanner->lenient = true;
    struct census line = take_census(scanner, "type");
    bool skip = is_title(scanner, &line, reader->progress.format);
    scanner->lenient = false;
    nm_return_to(scanner, top);
    if (!skip) return;
    skip_heading(scanner);
    nm_warn(scanner, line.at, "skipped this line as a title");
}

static bool check_column_order(struct scanner *scanner, const struct census *header, int fields) {
    const char *order = fields == 2 ? "xy" : "xyxy";
    if (strlen(header->axes) != (size_t)fields || !strchr(header->axes, 'x') ||
        !strchr(header->axes, 'y'))
        return true;
    if (strcmp(header->axes, order) == 0 && !(fields == 4 && header->goal_first)) return true;
    return nm_fail(scanner, header->at,
                   "expected the columns in the order %s, found a header that %s",
                   fields == 2 ? "x,y (column, then row)" : "sx,sy,gx,gy (column, then row)",
                   header->axes[0] == 'y' ? "puts rows first" : "has another order");
}

void nm_skip_list_headings(nm_reader *reader, int fields) {
    struct scanner *scanner = &reader->scanner;
    bool titled = false;
    for (;;) {
        struct bookmark top = nm_bookmark(scanner);
        scanner->lenient = true;
        struct census line = take_census(scanner, "version");
        scanner->lenient = false;
        nm_return_to(scanner, top);
        bool is_header = line.numbers == 0 && strlen(line.axes) == (size_t)fields;
        if (!could_be_heading(&line) || (!is_header && mostly_numbers(&line))) return;
        /* Under a title, only a line of names is still not data. */
        if (titled && line.numbers > 0) return;
        if (!check_column_order(scanner, &line, fields)) return;
        skip_heading(scanner);
        if (is_header)
            reader->progress.layout = LIST_WITH_HEADER;
        else
            nm_warn(scanner, line.at, "skipped this line as a title or header");
        if (is_header || titled) return;
        titled = true;
    }
}
