#include "input/point_file.h"

#include "input/input.h"
#include "output/output.h"

#include <stdlib.h>
#include <string.h>

static nm_status read_point(nm_reader *reader, struct point_file *list,
                            struct listed_point *listed) {
    if (!list->in_metres) return nm_read_point(reader, &listed->cell);
    nm_decimal point[2];
    nm_status status = nm_read_decimal_point(reader, point);
    if (status != NM_OK) return status;
    listed->metres = list->text.length;
    for (int i = 0; i < 2; i++)
        text_add_bytes(&list->text, point[i].text, strlen(point[i].text) + 1);
    return NM_OK;
}

static bool read_points(struct point_file *list, const char *what, const char *path) {
    struct input input;
    char expected[64];
    snprintf(expected, sizeof expected, "%s, an 'x y' pair a line", what);
    bool fine = open_list(&input, path, expected);
    if (fine) {
        list->name = input.name;
        struct listed_point listed = {0};
        nm_status status;
        while ((status = read_point(input.reader, list, &listed)) == NM_OK) {
            nm_reader_position(input.reader, &listed.line, &listed.column);
            list->items = enlarge(list->items, &list->capacity, list->count + 1, sizeof listed);
            list->items[list->count++] = listed;
        }
        fine = check_read(&input, status);
    }
    close_input(&input);
    return fine;
}

bool load_point_file(struct point_file *list, const char *what, const char *path, bool in_metres) {
    if (!list->name) {
        list->in_metres = in_metres;
        return read_points(list, what, path);
    }
    if (list->in_metres != in_metres)
        complain("--%s cannot serve both a ROS map, in metres, and a map in cells", what);
    return list->in_metres == in_metres;
}

void free_point_file(struct point_file *list) {
    free(list->items);
    text_free(&list->text);
}
