/* Lists of coordinates: points, plain queries and Moving AI scenarios, one entry a line. */
#include "format/reader.h"

static bool read_version(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct bookmark top = nm_bookmark(scanner);
    bool is_scenario = nm_token_is(nm_scan_word(scanner, SHORT_WORD), "version");
    nm_return_to(scanner, top);
    if (!is_scenario) return true;
    reader->progress.layout = LIST_SCENARIO;
    nm_scan_word(scanner, SHORT_WORD);
    struct token version = nm_scan(scanner, SHORT_WORD);
    return nm_token_is(version, "1") || nm_token_is(version, "1.0") ||
           nm_fail_expected(scanner, version, "scenario version 1 or 1.0");
}

/* The first word of the next entry. */
static struct token begin_entry(nm_reader *reader, size_t fields) {
    struct scanner *scanner = &reader->scanner;
    if (!reader->progress.begun) {
        reader->progress.begun = true;
        nm_skip_list_headings(reader, fields);
        if (fields == 4) read_version(reader);
    }
    scanner->case_number = reader->progress.cases_read + 1;
    struct token first = nm_scan_word(scanner, SHORT_WORD);
    reader->draft.begins = first.at;
    return first;
}

static nm_status end_entry(nm_reader *reader, struct token after) {
    if (after.kind == TOKEN_WORD) nm_fail_expected(&reader->scanner, after, "the end of the line");
    reader->progress.cases_read++;
    return reader->scanner.status;
}

/* Reads two numbers, the first of which is `x`. */
static bool read_point(struct scanner *scanner, struct token x, nm_point *point) {
    int64_t values[2];
    struct token token = x;
    for (int axis = 0; axis < 2; axis++) {
        if (axis == 1) token = nm_scan(scanner, SHORT_WORD);
        if (!nm_token_number(token, &values[axis]) || values[axis] >= NM_MAX_CELLS)
            return nm_fail_expected(scanner, token, "%s coordinate, a whole number from 0",
                                    axis ? "a y" : "an x");
    }
    *point = (nm_point){(int32_t)values[0], (int32_t)values[1]};
    return true;
}

/* Up to eight digits, which stay below NM_MAX_CELLS, and then `after`. NULL for anything else. */
static const uint8_t *read_tidy_number(const uint8_t *text, int after, int32_t *value) {
    int length = 0;
    for (*value = 0; length < 8 && is_digit(text[length]); length++)
        *value = *value * 10 + (text[length] - '0');
    return length > 0 && text[length] == after ? text + length + 1 : NULL;
}

/* A map may have a hundred thousand resets, so a line of exactly "x y" skips the scanner. The zero
 * byte after the text at hand fits nowhere in it. */
static bool read_tidy_point(nm_reader *reader, nm_point *point) {
    struct scanner *scanner = &reader->scanner;
    struct source *source = &scanner->source;
    struct place *place = &scanner->place;
    if (scanner->status != NM_OK || reader->progress.cases_read == 0 || place->next.column != 1 ||
        place->after_cr || place->closed)
        return false;
    const uint8_t *end = read_tidy_number(source->bytes + source->at, ' ', &point->x);
    if (end) end = read_tidy_number(end, '\n', &point->y);
    if (!end) return false;
    source->at = (size_t)(end - source->bytes);
    reader->draft.begins = place->next;
    place->next.line++;
    scanner->case_number = ++reader->progress.cases_read;
    return true;
}

nm_status nm_read_point(nm_reader *reader, nm_point *point) {
    struct scanner *scanner = &reader->scanner;
    if (read_tidy_point(reader, point)) return NM_OK;
    struct token first = begin_entry(reader, 2);
    if (first.kind == TOKEN_END) {
        if (reader->progress.cases_read == 0) nm_warn(scanner, first.at, "this list is empty");
        return scanner->status == NM_OK ? NM_END : scanner->status;
    }
    read_point(scanner, first, point);
    return end_entry(reader, nm_scan(scanner, SHORT_WORD));
}

struct query {
    nm_point ends[2];
    struct position at[2];
};

/* Spreadsheets in many countries write 2.41 as 2,41, so the length may be two words. */
static bool skip_length(struct scanner *scanner) {
    struct token length = nm_scan(scanner, SHORT_WORD);
    if (length.kind != TOKEN_WORD || !(is_digit(length.text[0]) || length.text[0] == '-'))
        return nm_fail_expected(scanner, length, "the scenario's length");
    if (nm_at_line_end(scanner)) return true;
    int64_t decimals;
    length = nm_scan(scanner, SHORT_WORD);
    return nm_token_number(length, &decimals) ||
           nm_fail_expected(scanner, length, "the end of the line");
}

/* Reads `bucket map width height`. The map's path is often stale, and may hold spaces. */
static bool read_scenario_prefix(struct scanner *scanner, struct token bucket, const nm_maze *map) {
    enum { LONGEST_PATH = 4096 };
    int64_t width, height;
    if (!nm_token_number(bucket, &width))
        return nm_fail_expected(scanner, bucket, "a bucket number");
    struct token token = nm_scan(scanner, LONGEST_PATH);
    if (token.kind != TOKEN_WORD || token.length > LONGEST_PATH)
        return nm_fail_expected(scanner, token, "a map's name");
    /* Numbers within a path are told from the size by the .map that ends it. */
    struct bookmark after_name = nm_bookmark(scanner);
    int rest_of_name = 0;
    for (int word = 1; token.kind == TOKEN_WORD && word < SHORT_WORD; word++) {
        token = nm_scan(scanner, LONGEST_PATH);
        if (token.kind == TOKEN_WORD && token.length >= 3 &&
            is_letter(token.text[token.length - 1]))
            rest_of_name = word;
    }
    nm_return_to(scanner, after_name);
    while (rest_of_name-- > 0) nm_scan(scanner, LONGEST_PATH);

    struct token first = nm_scan(scanner, SHORT_WORD);
    if (!nm_token_number(first, &width)) return nm_fail_expected(scanner, first, "the map's width");
    token = nm_scan(scanner, SHORT_WORD);
    if (!nm_token_number(token, &height))
        return nm_fail_expected(scanner, token, "the map's height");
    if (width == nm_maze_width(map) && height == nm_maze_height(map)) return true;
    return nm_fail(scanner, first.at,
                   "expected a scenario for a map %" PRId32 " wide and %" PRId32
                   " high, found one for another size, %" PRId64 " by %" PRId64,
                   nm_maze_width(map), nm_maze_height(map), width, height);
}

static bool read_ends(struct scanner *scanner, struct token first, const nm_maze *map,
                      struct query *query) {
    for (int end = 0; end < 2; end++) {
        struct token x = end ? nm_scan(scanner, SHORT_WORD) : first;
        nm_point *point = &query->ends[end];
        query->at[end] = x.at;
        if (!read_point(scanner, x, point)) return false;
        if (point->x >= nm_maze_width(map) || point->y >= nm_maze_height(map))
            return nm_fail(scanner, x.at,
                           "expected a %s from 0,0 to %" PRId32 ",%" PRId32 ", found %" PRId32
                           ",%" PRId32 ", which is outside the map",
                           end ? "goal" : "start", nm_maze_width(map) - 1, nm_maze_height(map) - 1,
                           point->x, point->y);
    }
    return true;
}

nm_status nm_read_query(nm_reader *reader, const nm_maze *map, nm_point *start, nm_point *goal) {
    struct scanner *scanner = &reader->scanner;
    struct token first = begin_entry(reader, 4);
    bool is_scenario = reader->progress.layout == LIST_SCENARIO;
    if (first.kind == TOKEN_END) {
        if (reader->progress.cases_read == 0 && reader->progress.layout == LIST_BARE)
            nm_fail_empty(reader, first, "a query");
        return scanner->status == NM_OK ? NM_END : scanner->status;
    }
    struct query query = {0};
    if (is_scenario && read_scenario_prefix(scanner, first, map))
        first = nm_scan(scanner, SHORT_WORD);
    if (scanner->status == NM_OK && read_ends(scanner, first, map, &query) && is_scenario)
        skip_length(scanner);
    if (end_entry(reader, nm_scan(scanner, SHORT_WORD)) != NM_OK) return scanner->status;

    for (int end = 0; end < 2; end++)
        if (nm_maze_has(map, query.ends[end], NM_WALL))
            nm_warn(scanner, query.at[end], "the %s, %" PRId32 ",%" PRId32 ", is a closed cell",
                    end ? "goal" : "start", query.ends[end].x, query.ends[end].y);
    *start = query.ends[0];
    *goal = query.ends[1];
    return NM_OK;
}
