/* The part of nightmare.h that reads text. Include that header, not this one. */

/* ---- Legends -------------------------------------------------------------------------------- */

/* What a user's own symbols mean. A new legend names none. */
typedef struct nm_legend nm_legend;

NM_API nm_status nm_legend_new(nm_legend **legend);
NM_API void nm_legend_free(nm_legend *legend);
/* Adds "KEY=MEANING,...", such as "X=wall,space=floor,60..70=3,other=floor". A meaning is wall,
 * floor, start, exit, reset or a cost. Where two keys cover a cell, the later counts. Bad text is
 * NM_ERROR_INPUT, and adds nothing. */
NM_API nm_status nm_legend_add(nm_legend *legend, const char *text);
/* Why the last nm_legend_add refused its text, in printable ASCII; otherwise NULL. */
NM_API const char *nm_legend_error(const nm_legend *legend);
/* The meaning of a number, such as a tile or a grey. *cost is 1 unless the meaning is a cost.
 * False, with both left alone, if no key covers it, not even `other`. O(keys). */
NM_API bool nm_legend_find(const nm_legend *legend, int64_t number, nm_cell *cell, int *cost);

/* ---- Reading text --------------------------------------------------------------------------- */

/* Reads one stream of mazes, points or queries. Memory follows the largest case, not the stream. */
typedef struct nm_reader nm_reader;

typedef enum nm_format {
    NM_FORMAT_DETECT,
    NM_FORMAT_HDU,
    NM_FORMAT_LUOGU,
    NM_FORMAT_GRID,
    NM_FORMAT_DRAWING,
    NM_FORMAT_MOVINGAI,
    NM_FORMAT_COSTS /* a grid of terrain from 1 to 255, where 0 or less is a wall; never detected */
} nm_format;

/* The causes for which a caller may have a cure of its own to offer. */
typedef enum nm_cause {
    NM_CAUSE_OTHER,
    NM_CAUSE_NO_START,  /* an error: the maze marks no start */
    NM_CAUSE_NO_EXIT,   /* a warning: the maze marks no exit */
    NM_CAUSE_SYMBOL,    /* a legend could say what the text means */
    NM_CAUSE_CLOSED_END /* a warning: a query starts or ends on a closed cell */
} nm_cause;

/* An error or a warning. The reader owns it. */
typedef struct nm_message {
    const char *text;     /* printable ASCII, whatever the input held */
    int64_t line, column; /* from 1 */
    int64_t case_number;  /* from 1: the maze, point or query being read */
    nm_format suggestion; /* a format that the text may be in instead, or NM_FORMAT_DETECT */
    nm_cause cause;
    const char *brief; /* `text` without its advice on which nm_ call to make */
} nm_message;

/* A number in a list, exactly: an optional minus, digits, and perhaps a point and more digits, with
 * no exponent and no needless zeros. The reader owns the text, until its next read. */
typedef struct nm_decimal {
    const char *text;
    int64_t line, column;
} nm_decimal;

/* Stores up to `capacity` bytes and returns how many: 0 at the end, negative on failure. It is
 * called only when the case in hand needs more, so it may block. */
typedef ptrdiff_t nm_read_fn(void *context, void *buffer, size_t capacity);
typedef void nm_warning_fn(void *context, const nm_message *warning);

enum {
    /* Marks to read as floor, for a caller that brings its own. */
    NM_IGNORE_START = 1,
    NM_IGNORE_EXITS = 2,
    /* Keeps the marks that a maze has, and says nothing of those that it lacks. */
    NM_IGNORE_MISSING = 4
};

NM_API nm_status nm_reader_new(nm_read_fn *read, void *context, nm_reader **reader);
/* The text or file must outlive the reader. A file is read in whole blocks, so use nm_reader_new
 * for one that someone types into. */
NM_API nm_status nm_reader_from_memory(const void *text, size_t size, nm_reader **reader);
NM_API nm_status nm_reader_from_file(FILE *file, nm_reader **reader);
NM_API void nm_reader_free(nm_reader *reader);

/* Settings, to be made before the first read. */
NM_API nm_status nm_reader_set_format(nm_reader *reader, nm_format format);
/* Only the ending matters: .csv and .tsv help to tell a narrow grid from a size line. */
NM_API void nm_reader_set_file_name(nm_reader *reader, const char *name);
/* The walkable characters of a Moving AI map, ".GS" by default: printable ASCII other than a space,
 * comma, semicolon or double quote. In a drawing they are more kinds of floor. */
NM_API nm_status nm_reader_set_open(nm_reader *reader, const char *characters);
/* Copies the legend, whose keys then come before the format's own symbols. */
NM_API nm_status nm_reader_set_legend(nm_reader *reader, const nm_legend *legend);
NM_API nm_status nm_reader_ignore(nm_reader *reader, unsigned marks);
NM_API void nm_reader_on_warning(nm_reader *reader, nm_warning_fn *warn, void *context);

/* Each read gives NM_OK, NM_END or an error. An error is final: later reads repeat it. */

/* The caller frees the maze. *maze is NULL unless the result is NM_OK. */
NM_API nm_status nm_read_maze(nm_reader *reader, nm_maze **maze);
/* An `x y` line. In every list, a header may name the columns, in any order and among others. */
NM_API nm_status nm_read_point(nm_reader *reader, nm_point *point);
/* An `sx sy gx gy` line or a line of a Moving AI scenario. Both ends are inside `map`. */
NM_API nm_status nm_read_query(nm_reader *reader, const nm_maze *map, nm_point *start,
                               nm_point *goal);
/* The same with the column start_timer, of which nm_read_query only warns. Its text is for
 * nm_parse_minutes, or NULL where the field is empty or there is no such column. */
NM_API nm_status nm_read_timed_query(nm_reader *reader, const nm_maze *map, nm_point *start,
                                     nm_point *goal, nm_decimal *start_timer);
/* The same lists where coordinates are any decimals, such as metres. Each pair is x, then y. */
NM_API nm_status nm_read_decimal_point(nm_reader *reader, nm_decimal point[2]);
NM_API nm_status nm_read_decimal_query(nm_reader *reader, nm_decimal start[2], nm_decimal goal[2],
                                       nm_decimal *start_timer);
/* Reads and solves between 1 and `capacity` mazes, minutes only: the fastest way through a stream.
 * It returns what it has before it waits for more input. *count is 0 unless the result is NM_OK. */
NM_API nm_status nm_solve_batch(nm_solver *solver, nm_reader *reader, const nm_rules *rules,
                                int64_t *minutes, size_t capacity, size_t *count);

/* Why the reader stopped, or NULL if it has met no error. */
NM_API const nm_message *nm_reader_error(const nm_reader *reader);
/* The format that was set or, after the first read of a maze, found. */
NM_API nm_format nm_reader_format(const nm_reader *reader);
/* Where the last maze, point or query from an nm_read_ call began, for a caller's own messages. */
NM_API void nm_reader_position(const nm_reader *reader, int64_t *line, int64_t *column);
