/* Loads maps from bytes, for the tests and fuzzers of the import library. */
#ifndef IMPORTING_H
#define IMPORTING_H

#include "samples.h"

#include <nightmare_import.h>
#include <string.h>

struct bytes {
    const void *data;
    size_t size;
};
#define BYTES(literal) ((struct bytes){literal, sizeof(literal) - 1})
/* Names and values in turn. */
#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct feed {
    struct bytes left;
    size_t piece; /* the most that one read gives */
};

static inline ptrdiff_t feed_bytes(void *context, void *buffer, size_t capacity) {
    struct feed *feed = context;
    size_t count = feed->left.size < capacity ? feed->left.size : capacity;
    if (count > feed->piece) count = feed->piece;
    memcpy(buffer, feed->left.data, count);
    feed->left = (struct bytes){(const char *)feed->left.data + count, feed->left.size - count};
    return (ptrdiff_t)count;
}

struct loaded {
    nm_status status;
    nm_source source;
    nm_map *map;
    char error[2048], warnings[4096]; /* each as "LINE:COLUMN: TEXT\n" */
};

static inline void append_message(char *text, size_t size, const nm_message *message) {
    for (const char *at = message->text; *at; at++) REQUIRE((unsigned char)*at >= ' ');
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%d:%d: %s\n", (int)message->line, (int)message->column,
             message->text);
}

static inline void keep_warning(void *context, const nm_message *warning) {
    struct loaded *loaded = context;
    append_message(loaded->warnings, sizeof loaded->warnings, warning);
}

/* The first map of the bytes. `settings` may be NULL. */
static inline struct loaded load_from(struct feed feed, const char *path, nm_source source,
                                      const char *const *settings) {
    struct loaded loaded = {0};
    nm_importer *importer;
    nm_status status = loaded.status = nm_importer_new(&importer);
    if (status != NM_OK) return loaded;
    nm_importer_on_warning(importer, keep_warning, &loaded);
    for (; status == NM_OK && settings && *settings; settings += 2)
        status = nm_importer_set(importer, settings[0], settings[1]);
    if (status == NM_OK) status = nm_importer_open(importer, feed_bytes, &feed, path, source);
    if (status == NM_OK) status = nm_import(importer, &loaded.map);
    loaded.status = status;
    loaded.source = nm_importer_source(importer);
    REQUIRE((status < NM_OK) == (nm_importer_error(importer) != NULL));
    REQUIRE((status == NM_OK) == (loaded.map != NULL));
    if (status < NM_OK)
        append_message(loaded.error, sizeof loaded.error, nm_importer_error(importer));
    nm_importer_free(importer);
    return loaded;
}

static inline struct loaded load(struct bytes bytes, const char *const *settings) {
    return load_from((struct feed){bytes, SIZE_MAX}, NULL, NM_SOURCE_DETECT, settings);
}

static inline struct bytes text_bytes(const char *text) {
    return (struct bytes){text, strlen(text)};
}

static inline void write_file(const char *path, struct bytes bytes) {
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0);
}

/* Rows between slashes: . open, # wall, ? unknown, + margin, S E R marks, and a digit for a cost.
 */
static inline const char *drawing_of(const nm_map *map) {
    static char text[2048];
    uint8_t kinds[sizeof text / 2];
    const nm_maze *maze = nm_map_maze(map);
    int width = nm_maze_width(maze), area = width * nm_maze_height(maze);
    REQUIRE(area <= (int)sizeof kinds);
    nm_map_kinds(map, kinds);
    char *end = text;
    for (int cell = 0; cell < area; cell++) {
        nm_point at = {cell % width, cell / width};
        if (cell > 0 && at.x == 0) *end++ = '/';
        *end = ".#?+"[kinds[cell]];
        if (*end == '.' && nm_maze_terrain(maze, at) > 1)
            *end = (char)('0' + nm_maze_terrain(maze, at) % 10);
        for (int mark = NM_START; mark <= NM_RESET; mark++)
            if (nm_maze_has(maze, at, (nm_cell)mark)) *end = "SER"[mark - NM_START];
        end++;
    }
    *end = '\0';
    return text;
}

#endif
