/* Collects the cells and the size of the case being read. */
#include "format/reader.h"

const struct alphabet nm_digits = {
    {['0'] = NM_WALL + 1,
     ['1'] = NM_FLOOR + 1,
     ['2'] = NM_START + 1,
     ['3'] = NM_EXIT + 1,
     ['4'] = NM_RESET + 1},
    "a cell from 0 to 4",
};

const struct alphabet nm_drawing = {
    {['#'] = NM_WALL + 1,
     ['.'] = NM_FLOOR + 1,
     ['S'] = NM_START + 1,
     ['s'] = NM_START + 1,
     ['E'] = NM_EXIT + 1,
     ['e'] = NM_EXIT + 1,
     ['R'] = NM_RESET + 1,
     ['r'] = NM_RESET + 1},
    "a cell (# . S E R)",
};

/* Notes a start or an exit, or turns it to floor if the caller brings its own. */
static bool take_mark(nm_reader *reader, struct position at, uint8_t *cell) {
    struct draft *draft = &reader->draft;
    if (reader->ignored & (*cell == NM_START ? NM_IGNORE_START : NM_IGNORE_EXITS)) {
        *cell = NM_FLOOR;
    } else if (*cell == NM_EXIT) {
        draft->has_exit = true;
    } else if (draft->start.line) {
        return nm_fail(&reader->scanner, at,
                       "expected one start, found a second (the first is at line %" PRId64
                       ", column %" PRId64 ")",
                       draft->start.line, draft->start.column);
    } else {
        draft->start = at;
    }
    return true;
}

bool nm_add_cells(nm_reader *reader, struct token word, const struct alphabet *alphabet) {
    struct draft *draft = &reader->draft;
    if (draft->cells.count + word.length > NM_MAX_CELLS)
        return nm_fail(&reader->scanner, word.at, "expected at most %" PRId32 " cells, found more",
                       NM_MAX_CELLS);
    if (!LIST_RESERVE(draft->cells, word.length)) return nm_fail_memory(&reader->scanner);
    uint8_t *cells = draft->cells.items + draft->cells.count;
    uint8_t bits = 0;
    for (size_t i = 0; i < word.length; i++)
        bits |= cells[i] = (uint8_t)(alphabet->cells[word.text[i]] - 1);
    for (size_t i = 0; bits > NM_FLOOR && i < word.length; i++) {
        uint8_t cell = cells[i];
        if (cell <= NM_FLOOR || cell == NM_RESET) continue;
        struct token character = nm_character_of(word, i);
        if (cell > NM_RESET)
            return nm_fail_expected(&reader->scanner, character, "%s", alphabet->description);
        if (!take_mark(reader, character.at, &cells[i])) return false;
    }
    draft->cells.count += word.length;
    return true;
}

bool nm_add_row(nm_reader *reader, struct token word, const struct alphabet *alphabet,
                size_t longest, size_t *length) {
    struct scanner *scanner = &reader->scanner;
    *length = 0;
    if (word.length > longest || (word.length > 1 && nm_at_line_end(scanner))) {
        *length = word.length;
        if (!nm_add_cells(reader, word, alphabet)) return false;
        if (word.length <= longest) nm_scan(scanner, SHORT_WORD);
        return scanner->status == NM_OK;
    }
    for (; word.kind == TOKEN_WORD; word = nm_scan(scanner, SHORT_WORD)) {
        if (word.length > 1) {
            nm_fail_expected(scanner, word, "%s", alphabet->description);
            if (alphabet->cells[word.text[0]] && alphabet->cells[word.text[1]])
                nm_add_to_error(scanner, "; put spaces between all of a row's cells, or none");
            return false;
        }
        if (!nm_add_cells(reader, word, alphabet)) return false;
        if (++*length > longest) break;
    }
    return scanner->status == NM_OK;
}

bool nm_read_side(nm_reader *reader, struct token token, const char *what, int32_t *side) {
    int64_t value;
    if (!nm_token_number(token, &value) || value < 1 || value > NM_MAX_CELLS)
        return nm_fail_expected(&reader->scanner, token, "%s, from 1 to %" PRId32, what,
                                NM_MAX_CELLS);
    *side = (int32_t)value;
    return true;
}

bool nm_check_size(nm_reader *reader, struct position at) {
    const struct draft *draft = &reader->draft;
    if (draft->width <= NM_MAX_CELLS / draft->height) return true;
    return nm_fail(&reader->scanner, at,
                   "expected at most %" PRId32 " cells, found a size of %" PRId32 " x %" PRId32,
                   NM_MAX_CELLS, draft->height, draft->width);
}

bool nm_fail_empty(nm_reader *reader, struct token end, const char *what) {
    if (end.at.line == 1 && end.at.column == 1)
        return nm_fail(&reader->scanner, end.at, "expected %s, found an empty file", what);
    return nm_fail_expected(&reader->scanner, end, "%s", what);
}
