/* Finds a stream's format from its first lines, reading no further than it must. */
#include "format/reader.h"

enum {
    LONGEST_LOOK = 1 << 15,  /* words of the first line, or characters of one word */
    LONGEST_TRIAL = 1 << 20, /* bytes; a file that is valid so far counts as valid */
    LONGEST_COUNT = 9        /* digits */
};

struct line {
    size_t words, characters;
    size_t digits, drawn; /* characters of each alphabet */
    bool is_map_header, has_leading_zero, is_cut_short;
    bool is_hdu; /* it holds a count and a whole case, with a number that cannot be a cell */
};

static bool all_cells(const struct line *line) { return line->digits == line->characters; }

static struct line read_line(struct scanner *scanner) {
    struct token word = nm_scan_word(scanner, LONGEST_LOOK);
    struct line line = {.is_map_header = nm_token_is(word, "type"),
                        .has_leading_zero = word.length > 1 && word.text[0] == '0'};
    int64_t numbers[3] = {0};
    bool has_start = false, header_has_non_cell = false;
    for (; word.kind == TOKEN_WORD; word = nm_scan(scanner, LONGEST_LOOK)) {
        for (size_t i = 0; i < word.length; i++) {
            line.digits += nm_digits.cells[word.text[i]] != 0;
            line.drawn += nm_drawing.cells[word.text[i]] != 0;
        }
        line.characters += word.length;
        if (line.words < 3) {
            if (!nm_token_number(word, &numbers[line.words]) || numbers[line.words] > NM_MAX_CELLS)
                numbers[line.words] = 0;
            header_has_non_cell |= numbers[line.words] > NM_RESET;
        } else {
            has_start |= nm_token_is(word, "2");
        }
        line.words++;
        line.is_hdu =
            header_has_non_cell && has_start && (int64_t)line.words == 3 + numbers[1] * numbers[2];
        line.is_cut_short = line.words > LONGEST_LOOK || word.length > LONGEST_LOOK;
        if (line.is_hdu || line.is_cut_short || word.text[word.length - 1] < ' ') break;
    }
    return line;
}

/* Whether the text is valid in that format. */
static bool reads_as(nm_reader *reader, nm_format format) {
    struct scanner *scanner = &reader->scanner;
    struct progress before = reader->progress;
    struct bookmark top = nm_bookmark(scanner);
    reader->progress.format = format;
    if (format != NM_FORMAT_HDU || nm_read_case_count(reader))
        while (scanner->source.at - top.at < LONGEST_TRIAL && nm_read_case(reader)) {
        }
    bool valid = scanner->status == NM_OK;
    nm_return_to(scanner, top);
    reader->progress = before;
    return valid;
}

static nm_format settle_narrow_spreadsheet(nm_reader *reader, nm_format sized) {
    struct scanner *scanner = &reader->scanner;
    bool as_grid = reads_as(reader, NM_FORMAT_GRID);
    if (!reads_as(reader, sized)) return NM_FORMAT_GRID;
    if (!as_grid || scanner->status != NM_OK) return sized;
    nm_fail(scanner, nm_scan_word(scanner, SHORT_WORD).at,
            "expected one format, found text that is valid both as grid and as %s",
            sized == NM_FORMAT_HDU ? "hdu" : "luogu");
    scanner->error.suggestion = NM_FORMAT_GRID;
    return sized;
}

/* A first line of one word is a count, or a row without spaces. */
static bool begins_packed_grid(const struct line *first, const struct line *second) {
    if (first->characters < 3 || second->words != 1) return false;
    if (second->characters == first->characters) return true;
    return all_cells(first) && (second->characters >= 3 || first->has_leading_zero ||
                                first->characters > LONGEST_COUNT);
}

static bool could_be_rows(const struct line *first, const struct line *second) {
    if (!all_cells(first) || (first->words > 1 && first->words != first->characters)) return false;
    return second->words == 0 ||
           (second->words == first->words && second->characters == first->characters);
}

void nm_detect_format(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct bookmark top = nm_bookmark(scanner);
    scanner->lenient = true;
    struct line first = read_line(scanner), second = {0};
    bool is_numeric = first.words > 0 && !first.is_map_header && first.drawn <= first.digits;
    if (is_numeric && !first.is_hdu && !first.is_cut_short) {
        second = read_line(scanner);
        reader->progress.may_be_grid = could_be_rows(&first, &second);
    }
    scanner->lenient = false;
    nm_return_to(scanner, top);

    nm_format format = first.words == 2 ? NM_FORMAT_LUOGU : NM_FORMAT_HDU;
    if (!is_numeric) {
        format = first.is_map_header ? NM_FORMAT_MOVINGAI : NM_FORMAT_DRAWING;
    } else if (first.is_cut_short) {
        format = all_cells(&first) ? NM_FORMAT_GRID : NM_FORMAT_HDU;
    } else if (first.words > 2) {
        format = second.words ? NM_FORMAT_GRID : NM_FORMAT_HDU;
    } else if (first.words == 1 && begins_packed_grid(&first, &second)) {
        format = NM_FORMAT_GRID;
    } else if (reader->is_spreadsheet && first.words == second.words && all_cells(&first)) {
        format = settle_narrow_spreadsheet(reader, format);
    }
    reader->progress.format = format;
}
