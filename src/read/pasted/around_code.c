#include "read/pasted/around_code.h"

static const char width_keys[] = " width w cols columns ncols ncol numcols num_cols n_cols ";
static const char height_keys[] = " height h rows nrows nrow numrows num_rows n_rows ";
static const char harmless_keys[] = " dtype device copy requires_grad ndmin name title id type "
                                    "description comment version author visible opacity x y ";

void nm_warn_of_code(struct scanner *scanner, struct token ignored) {
    nm_warn(scanner->messages, ignored.at,
            SAY("code_ignored", "ignored {0}, and read the list as it stands",
                QUOTED(EXCERPT(ignored.text, ignored.length, 40))));
}

static int skip_white_space(struct scanner *scanner) {
    struct character next;
    while (is_one_of((next = nm_peek(scanner)).as, " \t\r\n")) nm_pass(scanner, next);
    return next.as;
}

/* A name, a number or a string; of no length if none comes next. A long one is cut. */
static struct token take_word(struct scanner *scanner) {
    struct position at = scanner->place.next;
    struct character next = nm_peek(scanner);
    int quote = next.as == '"' || (next.as == '\'' && !scanner->place.code.in_string) ? next.as : 0;
    if (quote) nm_pass(scanner, next);
    scanner->word.count = 0;
    for (bool is_escaped = false; !ends_line((next = nm_peek(scanner)).as);
         is_escaped = !is_escaped && next.as == '\\') {
        if (quote ? next.as == quote && !is_escaped : !is_in_name(next.as) && next.as != '.') break;
        if (scanner->word.count < SHORT_WORD)
            nm_keep(scanner, next);
        else
            nm_pass(scanner, next);
    }
    if (quote && next.as == quote) nm_pass(scanner, next);
    return (struct token){TOKEN_WORD, false, at, scanner->word.items, scanner->word.count};
}

static int64_t take_side(struct scanner *scanner) {
    int64_t side;
    skip_white_space(scanner);
    return nm_token_whole(take_word(scanner), &side) ? side : 0;
}

/* Takes NumPy's (2, 3). Of more sides, the last two are a maze's. */
static void take_shape(struct scanner *scanner, struct declared_size *size) {
    for (size->sides = 0; is_one_of(skip_white_space(scanner), "(,");) {
        nm_pass(scanner, nm_peek(scanner));
        if (skip_white_space(scanner) == ')') break;
        size->height = size->width;
        size->width = take_side(scanner);
        size->sides += size->sides < 2;
    }
    if (nm_peek(scanner).as == ')') nm_pass(scanner, nm_peek(scanner));
}

void nm_pass_key(struct scanner *scanner, struct token key) {
    struct declared_size *size = &scanner->place.code.size;
    nm_pass(scanner, nm_peek(scanner));
    int first = skip_white_space(scanner);
    if (first == '[' || first == '{') return;
    bool is_width = nm_token_among(key, width_keys),
         is_shape = first == '(' && nm_token_is(key, "shape");
    if (!is_width && !is_shape && !nm_token_among(key, height_keys)) {
        if (!nm_token_among(key, harmless_keys)) nm_warn_of_code(scanner, key);
        if (first == '-') nm_pass(scanner, nm_peek(scanner));
        take_word(scanner);
        return;
    }
    size->at = key.at;
    size->sides = 2;
    if (is_shape)
        take_shape(scanner, size);
    else
        *(is_width ? &size->width : &size->height) = take_side(scanner);
}

static void warn_once(struct scanner *scanner, struct token ignored) {
    if (!scanner->place.code.was_doubted) nm_warn_of_code(scanner, ignored);
    scanner->place.code.was_doubted = true;
}

void nm_pass_wrapping(struct scanner *scanner) {
    struct character next = nm_peek(scanner);
    struct position at = scanner->place.next;
    struct token word = take_word(scanner);
    if (scanner->place.next.column == at.column) {
        if (is_one_of(next.as, "*+-%^|&~@")) warn_once(scanner, nm_line_ahead(scanner));
        nm_pass(scanner, next);
    } else if (is_one_of(skip_white_space(scanner), ":=")) {
        nm_pass_key(scanner, word);
    } else if (is_digit(next.as) || next.as == '.' || nm_token_among(word, " for if ")) {
        warn_once(scanner, word);
    }
}

static struct token take_name(struct token *line) {
    while (line->length && is_one_of(line->text[0], "#( \t")) *line = token_from(*line, 1);
    struct token name = *line;
    for (name.length = 0; name.length < line->length && is_in_name(name.text[name.length]);)
        name.length++;
    *line = token_from(*line, name.length);
    return name;
}

/* After a space, as in "# if 0 then a wall", it is more likely prose. */
void nm_check_directive(struct scanner *scanner) {
    struct token line = nm_line_ahead(scanner), rest = line;
    struct token name = take_name(&rest), first = take_name(&rest), second = take_name(&rest);
    bool touches = name.text == line.text + 1;
    bool drops_rows = (nm_token_is(name, "if") && nm_token_among(first, " 0 false ") &&
                       (touches || !second.length)) ||
                      (nm_token_among(name, " else elif ") && (touches || !first.length));
    if (drops_rows)
        nm_fail_expected(
            scanner->messages, line,
            WORDS("no_branches", "a list with no rows that the preprocessor leaves out"));
    else if (nm_token_among(name, touches ? " if ifdef ifndef include define undef embed "
                                          : " ifdef ifndef "))
        nm_warn_of_code(scanner, line);
}

static bool is_within(int64_t found, int64_t declared) { return !declared || found <= declared; }
static bool is_equal(int64_t found, int64_t declared) { return !declared || found == declared; }

bool nm_check_declared_size(struct grid *grid) {
    struct messages *messages = grid->scanner->messages;
    const struct code *code = &grid->scanner->place.code;
    struct declared_size size = code->size;
    bool has_rows = code->has_rows || code->has_strings;
    if (size.sides == 1) { /* which leaves the shape open */
        size.height = has_rows && grid->height > 1 ? size.width : 0;
        size.width = !has_rows && grid->height == 1 ? size.width : 0;
    } else if (size.in_any_order && (size.height == grid->width || size.width == grid->height)) {
        size = (struct declared_size){size.at, 2, size.width, size.height, true};
    }
    if (size.sides == 2 && !has_rows && grid->height == 1 && size.height != 1 &&
        size.width != grid->width)
        return nm_fail(messages, size.at,
                       SAY("flat_list",
                           "expected rows, as are declared here, found one flat list of {0} cells; "
                           "put each row in brackets or on its own line",
                           NUMBER(grid->width)));
    /* A string leaves the rest of its row unused. */
    if (code->has_strings && size.width > grid->width) size.width = 0;
    if (is_equal(grid->height, size.height) && is_equal(grid->width, size.width)) return true;

    nm_phrase unsaid = AS_IS("?");
    nm_phrase clash =
        SAY("declared_size", "this declares {0} x {1} cells, but the list has {2} x {3}",
            size.height ? NUMBER(size.height) : unsaid, size.width ? NUMBER(size.width) : unsaid,
            NUMBER(grid->height), NUMBER(grid->width));
    bool has_room = is_within(grid->height, size.height) && is_within(grid->width, size.width);
    if (!has_room || (size.sides == 2 && !has_rows && !is_equal(grid->width, size.width)))
        return nm_fail(messages, size.at, clash);
    nm_warn(messages, size.at, CLAUSES(clash, WORDS("only_the_list", "only those were read")));
    return true;
}
