#include "read/pasted/column_name.h"

static const char goal_words[] = " g t goal to end exit dst dest destination target finish ";
static const char start_words[] = " s start from begin src source origin entry ";
static const char plain_words[] = " e d p pos position coord coordinate reset m px cell index idx ";

/* A word that is rarely anything else makes a surer name: `line` may also number the entries. */
static const struct axis_words {
    const char *words[2];
    int sureness;
} axis_words[] = {{{" x ", " y "}, 4}, {{" col column ", " row "}, 2}, {{" c ", " r line "}, 0}};

enum { LONGEST_NAME = 4 /* runs of letters */ };

bool nm_next_run(struct token text, struct token *run) {
    size_t first = run->length ? (size_t)(run->text - text.text) + run->length : 0;
    while (first < text.length && !is_letter(text.text[first])) first++;
    if (first == text.length) return false;
    size_t end = first + 1;
    while (end < text.length && is_letter(text.text[end]) &&
           !(text.text[end - 1] >= 'a' && text.text[end] < 'a'))
        end++;
    *run = token_from(text, first);
    run->length = end - first;
    return true;
}

enum unit nm_unit_of(struct token run) {
    if (nm_token_among(run, " m metre metres meter meters ")) return IN_METRES;
    if (nm_token_among(run, " px pix pixel pixels cell cells tile tiles index idx "))
        return IN_CELLS;
    return nm_token_among(run, " mm cm dm km ft feet foot inch inches yd yards millimetres "
                               "millimeters centimetres centimeters deg degrees lat lon ")
               ? IN_OTHER_UNITS
               : UNSAID;
}

static bool hints_at_timer(struct token run) {
    bool is_time = run.length >= 3 && nm_token_is(token_of(run.text, 3), "tim") &&
                   !nm_token_among(run, " timestamp timezone ");
    return is_time || nm_token_holds(run, "timer") || nm_token_holds(run, "startt") ||
           nm_token_holds(run, "batt") || nm_token_holds(run, "fuel") ||
           nm_token_among(run, " tmr charge soc energy power range oxygen air gas tank budget "
                               "remaining left stamina life hp ");
}

static int axis_of(struct token letters, int *sureness) {
    for (size_t i = 0; i < sizeof axis_words / sizeof *axis_words; i++)
        for (int axis = 0; axis < 2; axis++)
            if (nm_token_among(letters, axis_words[i].words[axis])) {
                *sureness = axis_words[i].sureness;
                return axis;
            }
    return NO_AXIS;
}

/* False unless the letters are a role, or a word that adds nothing. */
static bool read_role(struct token letters, int *role) {
    *role = nm_token_among(letters, goal_words) - nm_token_among(letters, start_words);
    return *role != 0 || nm_token_among(letters, plain_words);
}

/* A role and an axis, joined either way round. */
static bool read_joined(struct token letters, struct name *name) {
    for (size_t cut = 1; cut < letters.length; cut++) {
        struct token parts[] = {token_of(letters.text, cut),
                                token_of(letters.text + cut, letters.length - cut)};
        for (int first = 0, role; first < 2; first++) {
            if (!read_role(parts[first], &role)) continue;
            name->axis = axis_of(parts[1 - first], &name->sureness);
            if (name->axis == NO_AXIS) continue;
            if (role) name->role = role;
            return true;
        }
    }
    return false;
}

static void read_run(struct token letters, struct name *name) {
    int sureness, role, axis = axis_of(letters, &sureness);
    name->may_be_timer |= hints_at_timer(letters);
    name->may_be_goal |= nm_token_among(letters, " e d ex ey dx dy xe ye xd yd er ec erow ecol ");
    /* At the front px is a point's x, and `in` is a unit only at the back. */
    if (name->runs++ > 0 || letters.length > 2) {
        enum unit unit = nm_token_is(letters, "in") ? IN_OTHER_UNITS : nm_unit_of(letters);
        if (unit) name->unit = unit;
    }
    if (nm_token_is(letters, name->role < 0 ? "timer" : "starttimer")) {
        name->says_timer = true;
    } else if (axis != NO_AXIS && name->axis != NO_AXIS) {
        name->has_both_axes |= axis != name->axis;
    } else if (axis != NO_AXIS) {
        name->axis = axis;
        name->sureness = sureness;
    } else if (name->axis == NO_AXIS && read_joined(letters, name)) {
        return;
    } else if (read_role(letters, &role)) {
        if (!name->role) name->role = role;
    } else {
        name->unknown_runs++;
    }
}

/* The Chinese for row and column, and for the end of a trip, are in UTF-8 and in GBK; those for
 * time and battery in UTF-8. */
struct name nm_read_name(struct token text, size_t column) {
    struct name name = {.text = text, .column = column, .axis = NO_AXIS};
    if (text.length > SHORT_WORD) return name;
    if (nm_token_holds(text, "\xE5\x88\x97") || nm_token_holds(text, "\xC1\xD0")) name.axis = 0;
    if (nm_token_holds(text, "\xE8\xA1\x8C") || nm_token_holds(text, "\xD0\xD0")) name.axis = 1;
    name.role = nm_token_holds(text, "\xE7\xBB\x88") || nm_token_holds(text, "\xD6\xD5");
    name.may_be_timer =
        nm_token_holds(text, "\xE6\x97\xB6") || nm_token_holds(text, "\xE7\x94\xB5");
    for (size_t i = 0; i < text.length; i++)
        if (is_digit(text.text[i])) name.number = text.text[i] - '0';
    for (struct token run = {0}; nm_next_run(text, &run);) read_run(run, &name);
    if (name.has_both_axes || name.runs > LONGEST_NAME) name.axis = NO_AXIS;
    /* As in a misspelt start_tmier. */
    name.may_be_timer |= name.role < 0 && name.unknown_runs && nm_token_holds(text, "_t");
    if (name.axis != NO_AXIS && !name.unit && name.sureness < 4) name.unit = IN_CELLS;
    return name;
}
