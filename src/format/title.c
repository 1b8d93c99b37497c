/* Tells a title or a header from data with a slip in it. Skipping data would lose it. */
#include "format/columns.h"
#include "format/reader.h"

enum { LONGEST_TITLE = 1024 };

/* What a line is made of. */
struct census {
    struct position at;
    size_t characters, numeric, drawn, foreign_letters;
    size_t words, numbers;
    size_t values, value_run, longest_value_run;
    bool has_ground;      /* a drawn wall or floor */
    bool is_keyword;      /* it is the line that begins the format */
    bool begins_in_prose; /* with three or more characters that are no part of a number */
    bool has_prose;
    bool is_unreadable; /* binary, or too long for a title */
    struct columns columns;
};

/* One number, bare or dressed as in (4 or x=4, but not the end of a name such as x1. */
static bool is_value(struct token word) {
    size_t numbers = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t before = i > 0 ? word.text[i - 1] : ' ';
        if (!is_digit(word.text[i]) || is_digit(before)) continue;
        if (is_letter(before) || before == '_' || before >= 0x80) return false;
        numbers++;
    }
    return numbers == 1;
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
        census->foreign_letters += is_letter(c) && !nm_drawing.cells[c];
        census->has_ground |= c == '#' || c == '.';
        census->is_unreadable |= c < ' ';
    }
    /* One Chinese character is a whole word, unless it stands before a row's worth of digits. */
    bool is_prose = prose >= 3 || (word.text[0] >= 0xE0 && numeric <= 2);
    if (census->words++ == 0) census->begins_in_prose = is_prose;
    census->has_prose |= is_prose;
    census->numeric += numeric;
    census->numbers += numeric == word.length;
    census->value_run = is_value(word) ? census->value_run + 1 : 0;
    census->values += census->value_run > 0;
    if (census->value_run > census->longest_value_run)
        census->longest_value_run = census->value_run;
    nm_note_column_name(&census->columns, word);
}

/* Reads the next line that is not blank, or as much of it as a title could be. */
static struct census take_census(struct scanner *scanner, const char *keyword) {
    struct token word = nm_scan_word(scanner, LONGEST_TITLE);
    struct census census = {.at = word.at, .is_keyword = nm_token_is(word, keyword)};
    bool names_map_type = false;
    for (; word.kind == TOKEN_WORD; word = nm_scan(scanner, LONGEST_TITLE)) {
        note_word(&census, word);
        names_map_type |= nm_token_is(word, "octile");
        if (census.characters > LONGEST_TITLE || word.length > LONGEST_TITLE) {
            census.is_unreadable = true;
            break;
        }
        /* Someone may be typing a whole case on this line, and no title begins with so much. */
        if (census.numbers == 3 && census.words == 3) break;
    }
    census.is_keyword &= census.words <= 2 || names_map_type;
    return census;
}

static bool mostly_numbers(const struct census *line) {
    if (2 * line->numbers > line->words) return true;
    if (line->begins_in_prose || (line->has_prose && line->numbers == 0)) return false;
    return 2 * line->numeric >= line->characters;
}

/* S, E and R are common letters, so a word such as "Escape" needs more to count as a row. */
static bool mostly_drawn(const struct census *line) {
    return 2 * line->drawn >= line->characters && (line->has_ground || line->foreign_letters < 2);
}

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

/* Such as "4,0 # fuel" or "x=4 y=0". */
static bool holds_entry(const struct census *line, size_t fields) {
    return line->longest_value_run >= fields ||
           (line->values >= fields && line->columns.count >= fields);
}

void nm_skip_list_headings(nm_reader *reader, size_t fields) {
    struct scanner *scanner = &reader->scanner;
    bool titled = false;
    for (;;) {
        struct bookmark top = nm_bookmark(scanner);
        scanner->lenient = true;
        struct census line = take_census(scanner, "version");
        scanner->lenient = false;
        nm_return_to(scanner, top);
        bool is_header = line.numbers == 0 && line.columns.count == fields;
        if (!could_be_heading(&line) || holds_entry(&line, fields)) return;
        if (!is_header && mostly_numbers(&line)) return;
        /* Under a title, only a line of names is still not data. */
        if (titled && line.numbers > 0) return;
        if (!nm_check_column_order(scanner, line.at, &line.columns, fields)) return;
        skip_heading(scanner);
        if (is_header)
            reader->progress.layout = LIST_WITH_HEADER;
        else
            nm_warn(scanner, line.at, "skipped this line as a title or header");
        if (is_header || titled) return;
        titled = true;
    }
}
