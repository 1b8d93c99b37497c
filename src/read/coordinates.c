/* The calls that read points and queries: from an entry's text to numbers. */
#include "read/reader.h"

/* Whole coordinates, and where each stands. */
struct coordinates {
    int32_t values[QUERY_VALUES];
    struct position at[QUERY_VALUES];
};

/* Up to eight digits, which stay below NM_MAX_CELLS. NULL for anything else. */
static const uint8_t *read_clean_number(const uint8_t *text, int32_t *value) {
    int length = 0;
    for (*value = 0; length < 8 && is_digit(text[length]); length++)
        *value = *value * 10 + (text[length] - '0');
    return length > 0 ? text + length : NULL;
}

/* A line of two plain numbers skips the scanner, which makes one trip among 120,000 resets 1.7
 * times as fast. The zero byte after the text at hand fits nowhere in such a line. */
static bool read_clean_point(nm_reader *reader, int32_t values[POINT_VALUES]) {
    struct list *list = &reader->pasted.list;
    struct source *source = &reader->document.scanner.source;
    struct place *place = &reader->document.scanner.place;
    if (reader->document.messages.status != NM_OK || list->entries_read == 0 ||
        list->values != POINT_VALUES || list->layout != LIST_BARE || place->next.column != 1 ||
        place->closed || place->code.is_active)
        return false;
    const uint8_t *text = source->bytes + source->at;
    if (place->after_cr) text += *text == '\n';
    size_t first = list->columns.of_value[0];
    text = read_clean_number(text, &values[first]);
    if (!text || (*text != ' ' && *text != ',' && *text != '\t')) return false;
    text = read_clean_number(text + 1, &values[1 - first]);
    if (!text || (*text != '\n' && *text != '\r')) return false;
    source->at = (size_t)(text + 1 - source->bytes);
    place->after_cr = *text == '\r';
    reader->last = (struct position){place->next.line++, 1};
    reader->document.messages.case_number = ++list->entries_read;
    return true;
}

static nm_status end_list(nm_reader *reader) {
    const struct list *list = &reader->pasted.list;
    if (list->entries_read == 0 && list->values == POINT_VALUES)
        nm_warn(&reader->document.messages, list->row.end.at, NM_CAUSE_OTHER, "this list is empty");
    if (list->entries_read == 0 && list->values == QUERY_VALUES && !reader->pasted.has_header)
        nm_fail_empty(&reader->document.messages, list->row.end, "a query");
    return reader->document.messages.status == NM_OK ? NM_END : reader->document.messages.status;
}

static nm_status read_entry(nm_reader *reader, size_t values, struct list_entry *entry) {
    struct list *list = &reader->pasted.list;
    if (reader->document.messages.status != NM_OK) return reader->document.messages.status;
    reader->has_begun = true;
    reader->document.messages.case_number = list->entries_read + 1;
    if (list->values == 0) nm_begin_list(&reader->pasted, values);
    if (list->values != values) {
        /* Only a list with no header can hold points and queries alike. */
        if (reader->pasted.has_header || list->layout != LIST_BARE) return NM_ERROR_ARGUMENT;
        list->values = values;
    }

    if (reader->document.messages.status != NM_OK || !nm_read_entry(&reader->pasted, entry))
        return end_list(reader);

    reader->last = entry->at;
    list->entries_read++;
    return NM_OK;
}

static nm_status finish_entry(nm_reader *reader, const struct list_entry *entry) {
    if (entry->excess.kind == TOKEN_WORD && reader->document.messages.status == NM_OK) {
        nm_fail_expected(&reader->document.messages, entry->excess, "the end of the line");
        if (!reader->pasted.has_header && reader->pasted.list.layout == LIST_BARE)
            nm_add_to_error(
                &reader->document.messages, "; other columns need a header that names %s",
                reader->pasted.list.values == POINT_VALUES ? "x and y" : "sx, sy, gx and gy");
    }
    return reader->document.messages.status;
}

static const char *axis_name(size_t value) { return value % 2 ? "a y" : "an x"; }

static nm_status read_coordinates(nm_reader *reader, size_t values, struct list_entry *entry,
                                  struct coordinates *found) {
    nm_status status = read_entry(reader, values, entry);
    if (status != NM_OK) return status;
    for (size_t i = 0; i < values; i++) {
        int64_t value;
        if (!nm_token_whole(entry->values[i], &value) || value < 0 || value >= NM_MAX_CELLS)
            nm_fail_expected(&reader->document.messages, entry->values[i],
                             "%s coordinate, a whole number from 0", axis_name(i));
        found->values[i] = (int32_t)value;
        found->at[i] = entry->values[i].at;
    }
    return finish_entry(reader, entry);
}

nm_status nm_read_point(nm_reader *reader, nm_point *point) {
    struct coordinates found;
    struct list_entry entry;
    nm_status status = read_clean_point(reader, found.values)
                           ? NM_OK
                           : read_coordinates(reader, POINT_VALUES, &entry, &found);
    if (status == NM_OK) *point = (nm_point){found.values[0], found.values[1]};
    return status;
}

static void read_decimal(nm_reader *reader, struct token token, size_t slot, nm_decimal *decimal) {
    char *text = reader->decimals[slot];
    bool is_number = nm_token_decimal(token, text);
    *decimal = (nm_decimal){is_number ? text : NULL, token.at.line, token.at.column};
    if (!is_number && slot < QUERY_VALUES)
        nm_fail_expected(&reader->document.messages, token, "%s coordinate, a number",
                         axis_name(slot));
    else if (!is_number && token.length > 0)
        nm_fail_expected(&reader->document.messages, token, "a start timer, a number or nothing");
}

static void check_map_size(nm_reader *reader, const struct list_entry *entry, const nm_maze *map) {
    int64_t width, height;
    if (!nm_token_whole(entry->map_size[0], &width) ||
        !nm_token_whole(entry->map_size[1], &height) ||
        (width == nm_maze_width(map) && height == nm_maze_height(map)))
        return;
    nm_fail(&reader->document.messages, entry->map_size[0].at,
            "expected a scenario for a map %" PRId32 " wide and %" PRId32
            " high, found one for another size, %" PRId64 " by %" PRId64,
            nm_maze_width(map), nm_maze_height(map), width, height);
}

static void check_ends(nm_reader *reader, const nm_maze *map, const nm_point ends[2],
                       const struct coordinates *found) {
    for (size_t end = 0; end < 2; end++)
        if (ends[end].x >= nm_maze_width(map) || ends[end].y >= nm_maze_height(map))
            nm_fail(&reader->document.messages, found->at[2 * end],
                    "expected a %s from 0,0 to %" PRId32 ",%" PRId32 ", found %" PRId32 ",%" PRId32
                    ", which is outside the map",
                    end ? "goal" : "start", nm_maze_width(map) - 1, nm_maze_height(map) - 1,
                    ends[end].x, ends[end].y);
    for (size_t end = 0; end < 2; end++)
        if (nm_maze_has(map, ends[end], NM_WALL))
            nm_warn(&reader->document.messages, found->at[2 * end], NM_CAUSE_CLOSED_END,
                    "the %s, %" PRId32 ",%" PRId32 ", is a closed cell", end ? "goal" : "start",
                    ends[end].x, ends[end].y);
}

/* With no `start_timer`, that column is left unread. */
nm_status nm_read_timed_query(nm_reader *reader, const nm_maze *map, nm_point *start,
                              nm_point *goal, nm_decimal *start_timer) {
    struct coordinates found = {0};
    if (start_timer) *start_timer = (nm_decimal){0};
    struct list_entry entry;
    nm_status status = read_coordinates(reader, QUERY_VALUES, &entry, &found);
    if (status != NM_OK) return status;
    check_map_size(reader, &entry, map);
    if (start_timer) read_decimal(reader, entry.timer, QUERY_VALUES, start_timer);
    nm_point ends[2] = {{found.values[0], found.values[1]}, {found.values[2], found.values[3]}};
    check_ends(reader, map, ends, &found);
    if (reader->document.messages.status != NM_OK) return reader->document.messages.status;
    *start = ends[0];
    *goal = ends[1];
    return NM_OK;
}

nm_status nm_read_query(nm_reader *reader, const nm_maze *map, nm_point *start, nm_point *goal) {
    nm_status status = nm_read_timed_query(reader, map, start, goal, NULL);
    if (status == NM_OK && reader->pasted.list.entries_read == 1 &&
        reader->pasted.list.columns.has_timer)
        nm_warn(&reader->document.messages, reader->pasted.header_at, NM_CAUSE_OTHER,
                "ignored the column start_timer, which only nm_read_timed_query reads");
    return status;
}

nm_status nm_read_decimal_point(nm_reader *reader, nm_decimal point[2]) {
    struct list_entry entry;
    nm_status status = read_entry(reader, POINT_VALUES, &entry);
    if (status != NM_OK) return status;
    for (size_t i = 0; i < POINT_VALUES; i++) read_decimal(reader, entry.values[i], i, &point[i]);
    return finish_entry(reader, &entry);
}

nm_status nm_read_decimal_query(nm_reader *reader, nm_decimal start[2], nm_decimal goal[2],
                                nm_decimal *start_timer) {
    struct list_entry entry;
    nm_status status = read_entry(reader, QUERY_VALUES, &entry);
    if (status != NM_OK) return status;
    if (reader->pasted.list.layout == LIST_SCENARIO)
        nm_fail(&reader->document.messages, entry.at,
                "expected coordinates in the map's units, found a Moving AI scenario, which is in "
                "cells");
    for (size_t i = 0; i < QUERY_VALUES; i++)
        read_decimal(reader, entry.values[i], i, i < 2 ? &start[i] : &goal[i - 2]);
    read_decimal(reader, entry.timer, QUERY_VALUES, start_timer);
    return finish_entry(reader, &entry);
}
