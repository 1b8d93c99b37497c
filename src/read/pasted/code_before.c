#include "read/pasted/around_code.h"

/* They make a list of the same cells in the same order. */
static const char harmless_calls[] =
    " array asarray asanyarray matrix mat tensor as_tensor constant dataframe list tuple vec "
    "vector "
    "of from aslist listof arrayof intarrayof mutablelistof freeze deepcopy print load loads parse "
    "eval literal_eval int8 uint8 int32 int64 int8array uint8array int32array maze grid ";

static int at(struct token text, size_t i) { return i < text.length ? text.text[i] : 0; }

static void add_side(struct declared_size *size, struct token text, bool is_outer) {
    int64_t side;
    while (at(text, 0) == ' ') text = token_from(text, 1);
    while (text.length && text.text[text.length - 1] == ' ') text.length--;
    if (!nm_token_whole(text, &side) || side < 0) side = 0;
    if (size->sides == 0) size->at = text.at;
    if (!is_outer || size->sides == 0) {
        size->height = size->width;
        size->width = side;
    } else if (size->sides == 1) {
        size->height = side;
    }
    size->sides += size->sides < 2;
}

/* The last two sides of a[2][3], a[2, 3] and a[2 * 3], or the first two of Rust's [[u8; 3]; 2]. */
static struct declared_size find_size(struct token text) {
    struct declared_size size = {0};
    size_t first = 0;
    for (size_t i = 0; i < text.length; i++) {
        int c = text.text[i];
        if (first && is_one_of(c, "],*")) {
            struct token side = token_from(text, first);
            side.length = i - first;
            add_side(&size, side, text.text[first - 1] == ';');
            size.in_any_order |= c == '*';
            first = c == ']' ? 0 : i + 1;
        }
        if (c == '[' || c == ';') first = i + 1;
    }
    return size;
}

static size_t after_group(struct token text, size_t i) {
    for (int depth = 0; i < text.length && (depth += is_one_of(text.text[i], "[<") -
                                                     is_one_of(text.text[i], "]>")) > 0;)
        i++;
    return i + 1;
}

/* Where the first thing begins that is no type and no harmless call; or the text's length. */
static size_t first_doubt(struct token text, bool is_declaration) {
    for (size_t i = 0, end; i < text.length; i = end) {
        int c = text.text[i];
        end = is_one_of(c, "[<") ? after_group(text, i) : i + 1;
        if (is_one_of(c, "[<( \t&:$\"'`") || (is_declaration && is_one_of(c, "*,"))) continue;
        if (!is_letter(c) && c != '_') return i;
        size_t last = i;
        for (; is_in_name(at(text, end)) || at(text, end) == '.'; end++)
            if (text.text[end] == '.') last = end + 1;
        struct token name = token_of(text.text + last, end - last);
        bool is_type = is_declaration || end == text.length ||
                       is_one_of(at(text, end), "[<!:\"'") || (i > 0 && text.text[i - 1] == ']') ||
                       nm_token_among(name, " new return ");
        if (at(text, end) == '(' ? !nm_token_among(name, harmless_calls) : !is_type) return i;
        end += at(text, end) == '!';
    }
    return text.length;
}

/* With none, as in maps[1], brackets are a subscript. */
static bool has_type(struct token name) {
    size_t i = 0;
    while (i < name.length && !is_one_of(name.text[i], " :[")) i++;
    return at(name, i) != '[';
}

void nm_study_opening(struct scanner *scanner, struct token opening) {
    struct code *code = &scanner->place.code;
    size_t equals = 0;
    while (code->is_named && opening.text[equals] != '=') equals++;
    struct token name = opening, value = token_from(opening, equals + code->is_named);
    name.length = equals;
    code->size = find_size(value);
    bool has_braces = opening.text[opening.length] == '{';
    struct declared_size named = find_size(name);
    if (!code->size.width && named.sides >= code->size.sides &&
        (has_type(name) || (has_braces && named.sides == 2)))
        code->size = named;
    code->in_string = memchr(value.text, '\'', value.length);

    /* As in a -= [...] and a[::-1] = [...]. */
    bool name_is_doubtful =
        (equals > 0 && is_one_of(name.text[equals - 1], "-+*/%^|&")) || nm_token_holds(name, "::-");
    bool is_declaration = !code->is_named && has_braces;
    struct token doubt =
        name_is_doubtful ? opening : token_from(value, first_doubt(value, is_declaration));
    while (doubt.length && doubt.text[doubt.length - 1] == ' ') doubt.length--;
    if (doubt.length) nm_warn_of_code(scanner, doubt);
}
