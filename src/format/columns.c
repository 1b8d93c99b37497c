#include "format/columns.h"

#include <string.h>

/* Tables of words, each between spaces. */
static const char goal_words[] = " g goal to end exit dst dest destination target finish ";
static const char other_words[] = " s e t d p start from begin src source pos coord reset ";
static const char x_words[] = " x c col column ", y_words[] = " y r row line ";

struct meaning {
    char axis;
    bool is_goal;
};

static bool is_in(const char *table, const char *word, size_t length) {
    for (const char *next; (next = strchr(table + 1, ' ')) != NULL; table = next)
        if ((size_t)(next - table - 1) == length && memcmp(table + 1, word, length) == 0)
            return true;
    return false;
}

static char axis_of(const char *word, size_t length) {
    if (is_in(x_words, word, length)) return 'x';
    return is_in(y_words, word, length) ? 'y' : 0;
}

/* A run of letters is a role, an axis, or the two joined either way round. */
static void read_letters(const char *letters, size_t length, struct meaning *meaning) {
    meaning->is_goal |= is_in(goal_words, letters, length);
    for (size_t size = length; size > 0 && !meaning->axis; size--)
        for (int role_first = 0; role_first < 2 && !meaning->axis; role_first++) {
            size_t rest = length - size;
            const char *role = role_first ? letters : letters + size;
            bool is_goal = is_in(goal_words, role, rest);
            if (rest > 0 && !is_goal && !is_in(other_words, role, rest)) continue;
            meaning->axis = axis_of(role_first ? letters + rest : letters, size);
            meaning->is_goal |= meaning->axis && is_goal;
        }
}

static struct meaning meaning_of(struct token word) {
    char name[SHORT_WORD + 1] = {0};
    size_t length = word.length < SHORT_WORD ? word.length : SHORT_WORD;
    for (size_t i = 0; i < length; i++) name[i] = (char)to_lower(word.text[i]);
    /* Chinese for row and for column, in UTF-8 and in GBK. */
    if (strstr(name, "\xE8\xA1\x8C") || strstr(name, "\xD0\xD0"))
        return (struct meaning){'y', false};
    if (strstr(name, "\xE5\x88\x97") || strstr(name, "\xC1\xD0"))
        return (struct meaning){'x', false};

    struct meaning meaning = {0};
    for (size_t first = 0, end = 1; first < length; first = end++) {
        if (!is_letter(name[first])) continue;
        /* A capital after a small letter begins the next run. */
        while (is_letter(name[end]) && !(word.text[end - 1] >= 'a' && word.text[end] < 'a')) end++;
        read_letters(name + first, end - first, &meaning);
    }
    return meaning;
}

void nm_note_column_name(struct columns *columns, struct token word) {
    struct meaning meaning = meaning_of(word);
    if (meaning.axis && columns->count == 0)
        columns->goal_first = meaning.is_goal || columns->after_goal;
    if (meaning.axis && columns->count < MOST_AXES) columns->axes[columns->count++] = meaning.axis;
    columns->after_goal = meaning.is_goal;
}

bool nm_check_column_order(struct scanner *scanner, struct position at,
                           const struct columns *columns, size_t fields) {
    const char *axes = columns->axes, *order = fields == 2 ? "xy" : "xyxy";
    if (!strchr(axes, 'x') || !strchr(axes, 'y')) return true;
    /* The last names count, for a header such as "one to a row: x y". */
    bool in_order = columns->count >= fields && strcmp(axes + columns->count - fields, order) == 0;
    bool rows_first = !in_order && axes[0] == 'y';
    bool jumbled = columns->count == fields && (!in_order || (fields == 4 && columns->goal_first));
    if (!rows_first && !jumbled) return true;
    return nm_fail(scanner, at, "expected the columns in the order %s, found a header that %s",
                   fields == 2 ? "x,y (column, then row)" : "sx,sy,gx,gy (column, then row)",
                   rows_first ? "puts rows first" : "has another order");
}
