#include "read/cells/grid.h"

#include "maze/maze.h"

#include <string.h>

void nm_clear_grid(struct grid *grid) {
    grid->cells.count = grid->costs.count = 0;
    grid->start.line = 0;
    grid->has_exit = grid->has_marks = false;
}

static bool make_room(struct grid *grid, struct position at, size_t extra) {
    if (grid->cells.count + extra > NM_MAX_CELLS)
        return nm_fail(
            grid->scanner->messages, at,
            SAY("too_many_cells", "expected at most {0} cells, found more", NUMBER(NM_MAX_CELLS)));
    grid->costs.count = grid->alphabet.has_costs ? grid->cells.count : 0;
    return (LIST_RESERVE(grid->cells, extra) &&
            (!grid->alphabet.has_costs || LIST_RESERVE(grid->costs, extra))) ||
           scanner_fail_memory(grid->scanner);
}

/* Notes a start or an exit, or turns it to floor if the caller brings its own. */
static bool take_mark(struct grid *grid, struct position at, uint8_t *cell) {
    grid->has_marks = true;
    if (grid->ignored & (*cell == NM_START ? NM_IGNORE_START : NM_IGNORE_EXITS)) {
        *cell = NM_FLOOR;
    } else if (*cell == NM_EXIT) {
        grid->has_exit = true;
    } else if (grid->start.line) {
        return nm_fail(
            grid->scanner->messages, at,
            SAY("second_start",
                "expected one start, found a second (the first is at line {0}, column {1})",
                NUMBER(grid->start.line), NUMBER(grid->start.column)));
    } else {
        grid->start = at;
    }
    return true;
}

static bool fail_unknown(struct grid *grid, struct token word) {
    struct messages *messages = grid->scanner->messages;
    const struct alphabet *alphabet = &grid->alphabet;
    nm_fail_expected(messages, word, alphabet->description);
    int64_t number;
    bool is_whole = nm_token_whole(word, &number), is_number = nm_token_is_number(word);
    if (is_number ? !is_whole || alphabet->format == NM_FORMAT_COSTS
                  : word.text[word.length - 1] < ' ')
        return false;
    if (!is_number && word.length > 1 && alphabet->cells[word.text[0]] != NO_MEANING &&
        alphabet->cells[word.text[1]] != NO_MEANING)
        nm_add_to_error(messages,
                        WORDS("mixed_spacing", "put spaces between all of a row's cells or none, "
                                               "unless a legend names the space as a cell"));
    nm_set_cause(messages, NM_CAUSE_SYMBOL);
    return false;
}

bool nm_add_cell(struct grid *grid, struct token word) {
    struct meaning meaning = nm_meaning_of(&grid->alphabet, word);
    if (!has_meaning(meaning)) return fail_unknown(grid, word);
    bool is_mark = meaning.cell == NM_START || meaning.cell == NM_EXIT;
    if (!make_room(grid, word.at, 1) || (is_mark && !take_mark(grid, word.at, &meaning.cell)))
        return false;
    if (grid->alphabet.has_costs) grid->costs.items[grid->cells.count] = meaning.cost;
    grid->cells.items[grid->cells.count++] = meaning.cell;
    return true;
}

bool nm_add_characters(struct grid *grid, struct token word) {
    const struct alphabet *alphabet = &grid->alphabet;
    if (!make_room(grid, word.at, word.length)) return false;
    uint8_t *cells = grid->cells.items + grid->cells.count, bits = 0;
    for (size_t i = 0; i < word.length; i++) bits |= cells[i] = alphabet->cells[word.text[i]];
    for (size_t i = 0; alphabet->has_costs && i < word.length; i++)
        grid->costs.items[grid->cells.count + i] = alphabet->costs[word.text[i]];

    /* The table settles all but marks, and from the first byte that it lacks each is looked up. */
    size_t done = bits <= NM_FLOOR ? word.length : 0;
    for (; done < word.length && cells[done] != NO_MEANING; done++)
        if ((cells[done] == NM_START || cells[done] == NM_EXIT) &&
            !take_mark(grid, nm_character_of(word, done).at, &cells[done]))
            return false;
    grid->cells.count += done;
    for (int64_t column = word.at.column + (int64_t)done; done < word.length; column++) {
        struct token character = nm_character_of(word, done);
        character.at.column = column;
        if (!nm_add_cell(grid, character)) return false;
        done += character.length;
    }
    return true;
}

/* Clean is one space, one character, and then a space or the line's end; or the same with commas or
 * tabs. */
size_t nm_add_clean_cells(struct grid *grid, size_t most) {
    struct source *source = &grid->scanner->source;
    struct place *place = &grid->scanner->place;
    const uint8_t *text = source->bytes + source->at, *table = grid->alphabet.cells;
    uint8_t separator = text[0];
    if ((separator != ' ' && separator != ',' && separator != '\t') ||
        grid->scanner->is_key[separator] || grid->alphabet.has_costs || place->in_gap ||
        place->closed || source->holds)
        return 0;
    size_t count = 0, room = grid->cells.capacity - grid->cells.count;
    if (most > room) most = room;
    if (most > NM_MAX_CELLS - grid->cells.count) most = NM_MAX_CELLS - grid->cells.count;
    uint8_t *cells = grid->cells.items + grid->cells.count;
    for (; count < most && text[0] == separator && is_plain(text[1]); text += 2) {
        uint8_t cell = table[text[1]];
        if ((cell & ~NM_FLOOR) != 0 && cell != NM_RESET) break;
        if (text[2] != separator && text[2] != '\n' && text[2] != '\r') break;
        cells[count++] = cell;
    }
    grid->cells.count += count;
    source->at += 2 * count;
    place->next.column += 2 * (int64_t)count;
    return count;
}

static void spread(uint8_t *items, size_t count, const struct grid *grid, const size_t *lengths,
                   uint8_t filler) {
    size_t width = (size_t)grid->width;
    for (size_t y = (size_t)grid->height; y-- > 0;) {
        count -= lengths[y];
        memmove(items + y * width, items + count, lengths[y]);
        memset(items + y * width + lengths[y], filler, width - lengths[y]);
    }
}

bool nm_pad_rows(struct grid *grid, const size_t *lengths) {
    const struct alphabet *alphabet = &grid->alphabet;
    size_t count = grid->cells.count;
    if (!nm_check_size(grid, grid->begins)) return false;
    size_t total = (size_t)grid->width * (size_t)grid->height;
    if (total == count) return true;
    nm_warn(grid->scanner->messages, grid->begins,
            SAY("padded_rows", "filled the shorter rows up to {0} cells with spaces",
                NUMBER(grid->width)));
    if (!make_room(grid, grid->begins, total - count)) return false;
    spread(grid->cells.items, count, grid, lengths, alphabet->cells[' ']);
    if (alphabet->has_costs) spread(grid->costs.items, count, grid, lengths, alphabet->costs[' ']);
    grid->cells.count = total;
    return true;
}

bool nm_fail_row(struct grid *grid, size_t length, struct position at, int64_t model) {
    nm_phrase row = SAY("row_of", "a row of {0} cells", NUMBER(grid->width));
    return nm_fail(
        grid->scanner->messages, at,
        EXPECTED(model ? SAY("as_on_line", "{0}, as on line {1}", row, NUMBER(model)) : row,
                 length > (size_t)grid->width
                     ? WORDS("longer_row", "a longer one")
                     : SAY("shorter_row", "a short row of {0}", NUMBER(length))));
}

bool nm_read_side(struct grid *grid, struct token token, nm_phrase what, int32_t *side) {
    int64_t value;
    if (!nm_token_whole(token, &value) || value < 1 || value > NM_MAX_CELLS)
        return nm_fail_expected(grid->scanner->messages, token,
                                SAY("from_one", "{0}, from 1 to {1}", what, NUMBER(NM_MAX_CELLS)));
    *side = (int32_t)value;
    return true;
}

bool nm_check_size(struct grid *grid, struct position at) {
    if (grid->width <= NM_MAX_CELLS / grid->height) return true;
    return nm_fail(grid->scanner->messages, at,
                   SAY("too_large", "expected at most {0} cells, found a size of {1} x {2}",
                       NUMBER(NM_MAX_CELLS), NUMBER(grid->height), NUMBER(grid->width)));
}

bool nm_make_maze(struct grid *grid, nm_maze **maze) {
    if (nm_maze_of_cells(grid->width, grid->height, grid->cells.items, NM_STOP, maze) == NM_OK &&
        (!grid->alphabet.has_costs || nm_maze_set_all_terrain(*maze, grid->costs.items) == NM_OK))
        return true;
    nm_maze_free(*maze);
    *maze = NULL;
    return scanner_fail_memory(grid->scanner);
}
