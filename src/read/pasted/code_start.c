/* Tells the first line of code from a title such as "Level (easy)", by its bytes alone. */
#include "read/pasted/code.h"

enum { LONGEST_OPENING = 256 };

/* What precedes a list's first bracket. */
struct opening {
    size_t length;
    bool is_named, in_call;
};

/* Callers go forward a byte at a time, so this never waits for the next line. */
static int byte_at(struct source *source, size_t ahead) {
    return ahead < 2 * (size_t)LONGEST_OPENING ? source_peek(source, ahead) : END_OF_TEXT;
}

static size_t after_assignment(struct source *source) {
    for (size_t i = 0;; i++) {
        int c = byte_at(source, i);
        if (c == '=') return i + 1;
        if (ends_line(c) || c == '(' || c == '{') return 0;
    }
}

/* A bracket that touches a name belongs to it: int[2][3], np.array(. */
static bool find_opening(struct source *source, struct opening *opening) {
    *opening = (struct opening){0};
    int first = byte_at(source, 0), before = ' ';
    if (!is_letter(first) && first != '_' && first != '$') return is_opener(first);
    size_t i = after_assignment(source);
    opening->is_named = i > 0;
    for (int c; i < LONGEST_OPENING && !ends_line(c = byte_at(source, i)); before = c, i++) {
        bool touches = is_letter(before) || is_digit(before) || is_one_of(before, "_>]");
        if (c == '(' && touches) {
            opening->in_call = true;
        } else if (is_opener(c) && (c != '[' || !(touches || byte_at(source, i + 1) == ']'))) {
            opening->length = i;
            return true;
        }
    }
    return false;
}

static size_t after_blanks(struct source *source, size_t i) {
    while (byte_at(source, i) == ' ' || byte_at(source, i) == '\t') i++;
    return i;
}

static bool begins_number(int c) { return is_digit(c) || is_one_of(c, "-+."); }

/* Two numbers, or a cell and a comma. Small letters make a header, such as [x, y]. */
static bool items_follow(struct source *source, size_t i, int opener) {
    int first = byte_at(source, i);
    if (!is_plain(first)) return false;
    while (is_plain(byte_at(source, i)) && !is_closer(byte_at(source, i))) i++;
    i = after_blanks(source, i);
    bool has_comma = byte_at(source, i) == ',' || byte_at(source, i) == ';';
    if (has_comma && opener != '(' && !(first >= 'a' && first <= 'z')) return true;
    return begins_number(first) &&
           begins_number(byte_at(source, after_blanks(source, i + has_comma)));
}

static bool opens_list(struct scanner *scanner, struct opening *opening) {
    struct source *source = &scanner->source;
    if (!find_opening(source, opening)) return false;
    int opener = byte_at(source, opening->length);
    if (opening->length == 0 && scanner->is_key[opener]) return false;
    size_t inside = after_blanks(source, opening->length + 1);
    int first = byte_at(source, inside);
    if (first == 'b' && is_quote(byte_at(source, inside + 1))) first = '"';
    if (is_opener(first)) return true;
    if (opening->is_named || opening->in_call)
        return opener != '(' || ends_line(first) || is_quote(first);
    if (opening->length > 0) return opener == '{' && ends_line(first);
    return ends_line(first) || is_quote(first) || items_follow(source, inside, opener);
}

bool nm_code_follows(struct scanner *scanner) { return opens_list(scanner, &(struct opening){0}); }

bool nm_enter_code(struct scanner *scanner) {
    struct opening opening;
    struct place *place = &scanner->place;
    if (place->code.is_active) return true;
    if (place->closed || !opens_list(scanner, &opening)) return false;
    struct token text = {TOKEN_WORD, false, place->next, scanner->source.bytes + scanner->source.at,
                         opening.length};
    scanner->source.at += opening.length;
    place->next.column += (int64_t)opening.length;
    place->gap = (struct gap){0};
    place->quoted = place->in_gap = false;
    place->code = (struct code){
        .is_active = true, .is_named = opening.is_named, .wrapper = opening.in_call ? ')' : 0};
    nm_study_opening(scanner, text);
    return true;
}
