#include "input/reset_list.h"

#include "input/input.h"
#include "output/output.h"

#include <stdlib.h>
#include <string.h>

static nm_status read_reset(nm_reader *reader, struct reset_list *list,
                            struct listed_reset *reset) {
    if (!list->in_metres) return nm_read_point(reader, &reset->cell);
    nm_decimal point[2];
    nm_status status = nm_read_decimal_point(reader, point);
    if (status != NM_OK) return status;
    reset->metres = list->text.length;
    for (int i = 0; i < 2; i++)
        text_add_bytes(&list->text, point[i].text, strlen(point[i].text) + 1);
    return NM_OK;
}

static bool read_resets(struct reset_list *list, const char *path) {
    struct input input;
    bool fine = open_list(&input, path, "resets, an 'x y' pair a line");
    if (fine) {
        list->name = input.name;
        struct listed_reset reset = {0};
        nm_status status;
        while ((status = read_reset(input.reader, list, &reset)) == NM_OK) {
            nm_reader_position(input.reader, &reset.line, &reset.column);
            list->items = enlarge(list->items, &list->capacity, list->count + 1, sizeof reset);
            list->items[list->count++] = reset;
        }
        fine = check_read(&input, status);
    }
    close_input(&input);
    return fine;
}

bool load_reset_list(struct reset_list *list, const char *path, bool in_metres) {
    if (!list->name) {
        list->in_metres = in_metres;
        return read_resets(list, path);
    }
    if (list->in_metres != in_metres)
        complain("--resets cannot serve both a ROS map, in metres, and a map in cells");
    return list->in_metres == in_metres;
}

void free_reset_list(struct reset_list *list) {
    free(list->items);
    text_free(&list->text);
}
