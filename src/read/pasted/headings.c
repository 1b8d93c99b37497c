/* The text around mazes: titles, fences and a sample's output. */
#include "read/pasted/around_code.h"
#include "read/pasted/table_labels.h"
#include "read/pasted/titles.h"

enum { MOST_TITLES = 16 };

static bool is_surely_data(const struct document *document, const struct line *line) {
    if (line->words == 0 || line->is_code || line->is_map_header || line->is_binary ||
        line->is_cut_short)
        return true;
    return line->numeric == line->characters || line->drawn == line->characters ||
           (line->symbols == line->words && has_legend(&document->symbols));
}

static bool is_prose(const struct document *document, const struct line *line) {
    return !is_surely_data(document, line) && nm_may_be_title(line, DIGITS) &&
           nm_may_be_title(line, DRAWN);
}

/* Under `other` any line is a row, so only its shape can make it a title. */
static bool stands_apart(const struct document *document, const struct line *line,
                         const struct line *next) {
    if (!has_meaning(document->symbols.legend.other) || line->is_preamble || next->is_code ||
        next->is_map_header)
        return true;
    if (line->words == 1 && next->words == 1 && line->width == next->width) return false;
    if (all_numbers(next)) return line->has_prose || line->numbers == 0;
    return line->words > 1 && line->words != next->words && line->width != next->width &&
           (line->drawn == 0 || !document->scanner.is_key[' ']);
}

/* Titles lead to data. Two lines of one width are rows in symbols that have no meaning yet, unless
 * they are part of a program. */
static bool leads_to_data(struct document *document, struct line line, struct line next) {
    bool are_rows = false;
    for (int titles = 1; titles < MOST_TITLES && next.words > 0; titles++) {
        if (!is_prose(document, &next) || has_meaning(document->symbols.legend.other))
            return !are_rows || next.is_code;
        are_rows |= next.width == line.width && (next.words == line.words || line.words == 1);
        line = next;
        next = nm_study_next_line(&document->scanner, &document->known, GLANCE);
    }
    return !are_rows && source_looked_too_far(&document->scanner.source);
}

/* A line is judged as data of the kind that follows it, so "Resets" above digits is a title. */
static bool is_title(struct document *document, const struct line *line) {
    if (is_surely_data(document, line) || (line->words == 3 && all_numbers(line))) return false;
    nm_format format = document->progress.format;
    if (has_legend(&document->symbols) && !is_prose(document, line)) return false;
    if (format != NM_FORMAT_DETECT && format != NM_FORMAT_MOVINGAI &&
        !nm_may_be_title(line, format == NM_FORMAT_DRAWING ? DRAWN : DIGITS))
        return false;
    struct line next = nm_study_next_line(&document->scanner, &document->known, GLANCE);
    if (format == NM_FORMAT_DETECT && !next.is_map_header &&
        !nm_may_be_title(line, next.drawn > next.numeric ? DRAWN : DIGITS))
        return false;
    return stands_apart(document, line, &next) && leads_to_data(document, *line, next);
}

enum role { DATA, FENCE, TITLE, OUTPUT, ANSWER, STRAY };

static bool is_stray_text(const struct document *document, const struct line *line) {
    return document->progress.cases.read > 0 && line->has_prose && line->words > 1 &&
           is_prose(document, line) && !has_meaning(document->symbols.legend.other);
}

static bool is_output(const struct line *line) {
    return line->names_output && line->symbols < line->words && !line->is_code;
}

/* Rows without spaces are numbers too. Under a title such as "Output room" they go on past the
 * answers that are due, or are a block of cells. */
static bool rows_follow(struct document *document) {
    const struct progress *progress = &document->progress;
    if (is_sized(progress->format)) return false;
    struct line first = nm_study_next_line(&document->scanner, &document->known, GLANCE);
    struct line line = first;
    int64_t count = 0, due = progress->cases.read - progress->cases_answered;
    bool are_cells = first.characters >= 3;
    for (; count <= due && line.words == 1 && all_numbers(&line) && line.width == first.width;
         count++) {
        are_cells &= line.digit_cells == line.characters;
        line = nm_study_line(&document->scanner, &document->known, GLANCE);
    }
    return (count > due && first.characters > 1) || (are_cells && count > 1);
}

/* Sokoban's levels are headed "; 1". Among rows of semicolons that would be an empty cell. */
static bool is_semicolon_title(struct document *document, const struct line *line) {
    if (!line->indent.semicolons || line->semicolons || line->is_code || line->names_output ||
        document->progress.has_semicolons || document->scanner.is_key[';'] ||
        (line->symbols == line->words && (line->words > 1 || !all_numbers(line))))
        return false;
    struct bookmark top = nm_look_ahead(&document->scanner);
    bool is_among_rows =
        nm_study_next_line(&document->scanner, &document->known, GLANCE).semicolons;
    nm_return_to(&document->scanner, &top);
    return !is_among_rows;
}

static enum role role_of(struct document *document, const struct line *line, bool expects_answer) {
    if (line->is_fence) return FENCE;
    if (is_semicolon_title(document, line)) return TITLE;
    if (expects_answer && line->words == 1 && all_numbers(line)) return ANSWER;
    if (document->progress.cases.read > 0 && is_output(line))
        return rows_follow(document) ? TITLE : OUTPUT;
    return is_title(document, line) ? TITLE : DATA;
}

static enum role role_of_line(struct document *document, bool expects_answer) {
    struct bookmark top = nm_look_ahead(&document->scanner);
    struct line line = nm_study_line(&document->scanner, &document->known, GLANCE);
    enum role role = role_of(document, &line, expects_answer);
    nm_return_to(&document->scanner, &top);
    if (role == DATA && is_stray_text(document, &line)) role = STRAY;
    bool is_checked = (role == TITLE || role == STRAY) && !is_sized(document->progress.format);
    return is_checked && nm_find_labels(document).kind != NO_LABELS ? DATA : role;
}

/* Spares most rows a closer look. */
static bool begins_as_row(struct document *document) {
    enum { ENOUGH = 12 };
    struct source *source = &document->scanner.source;
    if (document->scanner.place.gap.semicolons) return false;
    if (is_sized(document->progress.format)) return is_digit(source_peek(source, 0));
    for (size_t i = 0; i < ENOUGH; i++) {
        int c = source_peek(source, i);
        if (c >= 0 && document->known.cells[c] != NO_MEANING) continue;
        if (ends_line(c)) break;
        bool is_spacing = c == ' ' || c == ',' || c == '\t' || c == ';' || c == '-';
        if (!is_spacing && !is_digit(c)) return false;
    }
    return true;
}

/* One that looks like code may act on the list below, so it is named. */
static void warn_of_title(struct scanner *scanner) {
    struct token line = nm_line_ahead(scanner);
    struct token word = line;
    word.length = 0;
    while (word.length < line.length && line.text[word.length] != ' ') word.length++;
    bool is_code = nm_token_among(word, " #define #include #if #ifdef #ifndef #elif #else #endif ");
    for (size_t i = 1; i < line.length && is_letter(line.text[0]); i++)
        is_code |= (line.text[i] == '(' && is_in_name(line.text[i - 1])) || line.text[i] == '=';
    nm_warn(scanner->messages, line.at,
            is_code ? SAY("code_skipped", "skipped this line as a title, though {0} may be code",
                          QUOTED(EXCERPT(line.text, line.length, 40)))
                    : WORDS("title", "skipped this line as a title"));
}

bool nm_skip_headings(struct document *document) {
    struct scanner *scanner = &document->scanner;
    struct progress *progress = &document->progress;
    for (int64_t answers = 0; nm_skip_blank_lines(scanner); nm_skip_line(scanner)) {
        if (scanner->place.row_has_word) return true;
        if (progress->cases.read > 0 && answers == 0 && begins_as_row(document)) return true;
        enum role role = role_of_line(document, answers > 0);
        if (role == DATA) return true;
        if (role == STRAY)
            return nm_fail_expected(&document->messages, nm_scan(scanner, SHORT_WORD),
                                    WORDS("another_maze", "another maze or the end of the file"));
        if (role != FENCE) answers = role == ANSWER ? answers - 1 : 0;
        if (role == OUTPUT) {
            answers = progress->cases.read - progress->cases_answered;
            progress->cases_answered = progress->cases.read;
        }
        if (role == TITLE)
            progress->begins_sample =
                progress->cases_answered == progress->cases.read && progress->cases.read > 0;
        if (role == TITLE) warn_of_title(scanner);
        if (role == OUTPUT)
            nm_warn(&document->messages, scanner->place.next,
                    WORDS("output",
                          "skipped this line as a heading, and the sample's output under it"));
    }
    return false;
}

bool nm_heading_follows(struct document *document, size_t width) {
    struct scanner *scanner = &document->scanner;
    if (nm_at_line_end(scanner) || begins_as_row(document)) return false;
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &document->known, GLANCE);
    bool has_other = has_meaning(document->symbols.legend.other);
    bool has_shape = cells_in(&line) == width || (scanner->is_key[' '] && line.width == width);
    bool is_heading = line.is_fence || is_semicolon_title(document, &line) ||
                      (is_output(&line) && !(has_other && has_shape));
    if (!is_heading && !has_other && !has_shape && line.has_prose && is_prose(document, &line))
        is_heading = is_title(document, &line);
    nm_return_to(scanner, &top);
    return is_heading;
}
