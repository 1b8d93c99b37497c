#include "read/pasted/code.h"

/* A backslash joins two lines. */
static bool is_blank(int c) { return c == ' ' || c == '\t' || c == '\\' || c == INVISIBLE; }

static void skip_block_comment(struct scanner *scanner) {
    int before = 0;
    nm_pass(scanner, nm_peek(scanner));
    nm_pass(scanner, nm_peek(scanner));
    for (struct character next; (next = nm_peek(scanner)).as != END_OF_TEXT; before = next.as) {
        nm_pass(scanner, next);
        if (before == '*' && next.as == '/') return;
    }
}

/* Among bare symbols a # is a cell, as in [S, #, E], unless it stands between a blank and prose. */
static bool skip_comment(struct scanner *scanner, int c, bool after_blank) {
    struct source *source = &scanner->source;
    if (!is_one_of(c, "/#%-")) return false;
    int second = source_peek(source, 1);
    bool is_prose =
        is_one_of(second, " [") || is_letter(second) || is_digit(second) || second >= 0x80;
    bool is_comment =
        (after_blank && is_prose) || (scanner->place.code.after_value && !is_one_of(second, ",]}"));
    if (c == '/') is_comment = second == '/' || second == '*';
    if (c == '-')
        is_comment = second == '-' && source_peek(source, 2) != '>' &&
                     (after_blank || scanner->place.code.after_value);
    if (c == '#' && is_comment) nm_check_directive(scanner);
    if (c == '/' && second == '*')
        skip_block_comment(scanner);
    else if (is_comment)
        nm_skip_line(scanner);
    return is_comment;
}

/* Passes over blanks, a comma and comments, and line ends unless those end a row. */
static struct character skip_filler(struct scanner *scanner, bool in_row) {
    bool stops_at_lines = in_row && scanner->place.code.depth == 1;
    bool after_blank = false, after_comma = false;
    for (;;) {
        struct character next = nm_peek(scanner);
        if (skip_comment(scanner, next.as, after_blank && (after_comma || !in_row))) continue;
        bool is_line_end = ends_line(next.as) && next.as != END_OF_TEXT && !stops_at_lines;
        after_blank = is_blank(next.as) || is_line_end;
        if (!after_blank && next.as != ',' && (next.as != ';' || in_row)) return next;
        if (next.as == ',' && after_comma)
            nm_fail_empty_cell(scanner->messages, scanner->place.next);
        after_comma |= next.as == ',';
        nm_pass(scanner, next);
    }
}

static bool ends_item(int c) {
    return ends_line(c) || is_opener(c) || is_closer(c) || is_one_of(c, " \t,;");
}

static struct token word_at(const struct scanner *scanner, struct position at) {
    return (struct token){TOKEN_WORD, .at = at, .text = scanner->word.items,
                          .length = scanner->word.count};
}

static struct token scan_item(struct scanner *scanner, size_t longest) {
    struct position at = scanner->place.next;
    struct character next = nm_peek(scanner);
    scanner->word.count = 0;
    while (next.as != END_OF_TEXT && nm_keep(scanner, next) && next.as >= ' ' &&
           scanner->word.count <= longest && !ends_item((next = nm_peek(scanner)).as)) {
    }
    return word_at(scanner, at);
}

static struct token scan_string(struct scanner *scanner, struct character quote, size_t longest) {
    nm_pass(scanner, quote);
    struct position at = scanner->place.next;
    bool has_line_end = false;
    /* Room for a row with a space after each cell. */
    for (scanner->word.count = 0; scanner->word.count <= 2 * longest + 1;) {
        struct character next = nm_peek(scanner);
        bool is_escaped = next.as == '\\';
        if (is_escaped) {
            nm_pass(scanner, next);
            next = nm_peek(scanner);
        }
        bool is_last = !is_escaped && next.as == quote.as,
             ends_row = is_escaped && is_one_of(next.as, "rn");
        if (ends_line(next.as))
            nm_fail_open_quote(scanner->messages, scanner->place.next);
        else if (!is_last && !ends_row && has_line_end)
            nm_fail(
                scanner->messages, at,
                WORDS("rows_in_string", "expected one row in each string, found more after \\n"));
        else if (is_escaped && !ends_row && is_in_name(next.as))
            nm_fail(scanner->messages, scanner->place.next,
                    WORDS("escape",
                          "expected a cell, found an escape sequence; write the character itself"));
        if (is_last || ends_row) nm_pass(scanner, next);
        if (is_last || scanner->messages->status != NM_OK) return word_at(scanner, at);
        has_line_end |= ends_row;
        if (!ends_row) nm_keep(scanner, next);
    }
    nm_fail_expected(scanner->messages, word_at(scanner, at),
                     WORDS("long_string", "a string no longer than a row"));
    return word_at(scanner, at);
}

/* "2 1 0" is the row 210, unless a space is a cell. */
static void drop_spacing(struct scanner *scanner, struct token *string) {
    uint8_t *text = scanner->word.items;
    if (string->length < 3 || string->length % 2 == 0) return;
    uint8_t spacing = text[1];
    if ((spacing != ' ' && spacing != ',') || scanner->is_key[spacing]) return;
    for (size_t i = 1; i < string->length; i += 2)
        if (text[i] != spacing) return;
    string->length = string->length / 2 + 1;
    for (size_t i = 0; i < string->length; i++) text[i] = text[2 * i];
}

/* After the last bracket comes punctuation, the rest of a call such as `, dtype=int)`, or another
 * list. Anything else might change the grid, as `.T` does. */
static void finish_list(struct scanner *scanner) {
    struct code *code = &scanner->place.code;
    for (int64_t nested = 0;;) {
        struct character next = nm_peek(scanner);
        if (code->wrapper && (next.as == '[' || next.as == '{'))
            nm_fail(scanner->messages, scanner->place.next,
                    WORDS("second_list", "expected one list, found a second; keep only the cells"));
        if (code->wrapper && next.as == END_OF_TEXT)
            nm_fail(scanner->messages, scanner->place.next,
                    SAY("unclosed", "expected a closing '{0}', found none",
                        AS_IS(code->wrapper == ')' ? ")" : "}")));
        if (skip_comment(scanner, next.as, true)) continue;
        if (next.as == END_OF_TEXT || (!code->wrapper && ends_line(next.as))) {
            nm_pass(scanner, next);
            code->is_active = false;
            return;
        }
        if (!code->wrapper && is_opener(next.as)) return;
        if (code->wrapper && next.as != code->wrapper) {
            nested += next.as == '(' && code->wrapper == ')';
            nm_pass_wrapping(scanner);
        } else if (code->wrapper || is_blank(next.as) || is_one_of(next.as, ",;)}\"'->\x1A")) {
            if (next.as == code->wrapper && nested-- <= 0) code->wrapper = 0;
            /* In MATLAB it swaps rows and columns. */
            if (next.as == '\'' && !code->in_string)
                nm_warn_of_code(scanner, nm_line_ahead(scanner));
            nm_pass(scanner, next);
        } else {
            nm_fail_expected(scanner->messages, scan_item(scanner, SHORT_WORD),
                             WORDS("after_list", "nothing more after the list"));
        }
    }
}

static void close_list(struct scanner *scanner, struct character closer) {
    struct code *code = &scanner->place.code;
    nm_pass(scanner, closer);
    code->rows = 0;
    code->after_value = true;
    if (--code->depth == 0) finish_list(scanner);
}

static struct token end_row(struct scanner *scanner) {
    struct code *code = &scanner->place.code;
    struct token token = {TOKEN_ROW_END, .at = scanner->place.next};
    struct character next = nm_peek(scanner);
    code->at_row_end = scanner->place.row_has_word = false;
    /* A bracket that closes several rows is left to end the maze. */
    if (++code->rows == 1 && is_closer(next.as)) close_list(scanner, next);
    return token;
}

static void open_list(struct scanner *scanner, struct character opener) {
    nm_pass(scanner, opener);
    scanner->place.code.has_rows |= scanner->place.code.depth++ > 0;
    scanner->place.code.rows = 0;
    scanner->place.code.after_value = false;
    if (is_closer(skip_filler(scanner, false).as))
        nm_fail(scanner->messages, scanner->place.next,
                WORDS("empty_brackets", "expected a value, found an empty list"));
}

static void skip_to(struct scanner *scanner, int opener) {
    for (struct character next; (next = nm_peek(scanner)).as != opener && next.as != END_OF_TEXT;)
        nm_pass(scanner, next);
}

/* Passes over what is no cell: vec! or `new int[]` before a list, or the keys of a JSON object. */
static bool skip_name(struct scanner *scanner, struct token word, bool is_string) {
    struct code *code = &scanner->place.code;
    int next = nm_peek(scanner).as;
    if (is_string && next == ':' && !code->has_begun && code->depth == 1) {
        code->depth = 0;
        code->wrapper = '}';
        nm_pass_key(scanner, word);
        while ((next = nm_peek(scanner).as) != '[' && next != END_OF_TEXT)
            nm_pass_wrapping(scanner);
        return true;
    }
    if (is_string || word.length == 0 || !is_letter(word.text[0])) return false;
    bool is_new = next == ' ' && nm_token_is(word, "new");
    if (is_new) skip_to(scanner, '{');
    return is_new || next == '[' || next == '{' || (next == '(' && nm_token_is(word, "list"));
}

/* A number's type is no part of it: 2u, 1.0f, 3_u8, np.int64(2). */
static struct token scan_value(struct scanner *scanner, size_t longest) {
    struct token word = scan_item(scanner, longest);
    if (nm_peek(scanner).as == '(' && nm_token_holds(word, "np.") &&
        is_digit(word.text[word.length - 1])) {
        nm_pass(scanner, nm_peek(scanner));
        word = scan_item(scanner, longest);
        if (nm_peek(scanner).as == ')') nm_pass(scanner, nm_peek(scanner));
    }
    size_t end = 0;
    while (end < word.length && (is_digit(word.text[end]) || is_one_of(word.text[end], "-.")))
        end++;
    if (end == word.length || !nm_token_is_number(token_of(word.text, end))) return word;
    size_t suffix = end + (word.text[end] == '_');
    if (nm_token_among(token_of(word.text + suffix, word.length - suffix),
                       " u l ul ll ull f d m n u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64 "))
        word.length = end;
    return word;
}

/* False for a name. */
static bool scan_cell(struct scanner *scanner, struct character first, size_t longest,
                      struct token *word) {
    struct code *code = &scanner->place.code;
    if (first.as == 'b' && is_quote(source_peek(&scanner->source, 1))) {
        nm_pass(scanner, first); /* a string of bytes */
        return false;
    }
    bool is_string = is_quote(first.as), starts_row = !scanner->place.row_has_word;
    *word = is_string ? scan_string(scanner, first, longest) : scan_value(scanner, longest);
    if (skip_name(scanner, *word, is_string)) return false;

    if (!is_string && nm_token_is(*word, "..."))
        nm_fail(scanner->messages, word->at,
                WORDS("left_out", "expected every cell, found '...' where some were left out; "
                                  "numpy.savetxt writes all"));
    if (is_string) drop_spacing(scanner, word);
    if (word->length == 0) nm_fail_empty_cell(scanner->messages, word->at);
    word->starts_row = starts_row;
    bool is_row = is_string && starts_row && code->depth == 1 && nm_count_characters(*word) > 1;
    code->has_strings |= is_row;
    code->after_value = is_string || nm_token_is_number(*word);
    int after = skip_filler(scanner, true).as;
    if (is_opener(after) || after == ':')
        nm_fail_expected(scanner->messages, *word,
                         after == ':' ? WORDS("no_keys", "a list of plain values, with no keys")
                         : after == '('
                             ? WORDS("no_calls", "a list of plain values, with no calls")
                             : WORDS("even_depth", "a list of cells alone, or of lists alone"));
    code->at_row_end = is_row || is_closer(after) || after == ';' || ends_line(after);
    code->has_begun = scanner->place.row_has_word = true;
    return true;
}

struct token nm_scan_code(struct scanner *scanner, size_t longest) {
    struct code *code = &scanner->place.code;
    struct token token = {.kind = TOKEN_END};
    if (code->at_row_end) return end_row(scanner);
    bool ends_maze = false;
    while (code->is_active) {
        struct character next = skip_filler(scanner, scanner->place.row_has_word);
        if (next.as == END_OF_TEXT || (is_closer(next.as) && code->depth == 0)) {
            nm_fail(scanner->messages, scanner->place.next,
                    WORDS("unmatched_bracket",
                          "expected brackets that match, found one without its partner"));
            break;
        }
        if (is_closer(next.as)) {
            ends_maze |= code->rows != 1;
            close_list(scanner, next);
        } else if (ends_maze) {
            break;
        } else if (is_opener(next.as)) {
            open_list(scanner, next);
        } else if (scan_cell(scanner, next, longest, &token)) {
            if (scanner->messages->status == NM_OK) return token;
        }
    }
    return (struct token){scanner->messages->status == NM_OK ? TOKEN_ROW_END : TOKEN_END,
                          .at = scanner->place.next};
}
