/* The text around mazes: titles, fences and a sample's output. Skipping a row would lose it, so a
 * line that is mostly cells is a row with a slip in it. */
#include "format/labels.h"
#include "format/line.h"

enum { MOST_TITLES = 16 };

static bool mostly_numbers(const struct line *line) {
    if (2 * line->numbers > line->words) return true;
    if (line->begins_in_prose || (line->has_prose && line->numbers == 0)) return false;
    return 2 * line->numeric >= line->characters;
}

/* S, E and R are common letters, so a word such as "Escape" needs more to count as a row. */
static bool mostly_drawn(const struct line *line) {
    return 2 * line->drawn >= line->characters && !line->is_markdown &&
           (line->has_ground || line->foreign_letters < 2);
}

static bool is_surely_data(const nm_reader *reader, const struct line *line) {
    if (line->words == 0 || line->is_code || line->is_map_header || line->is_binary ||
        line->is_cut_short)
        return true;
    return line->numeric == line->characters || line->drawn == line->characters ||
           (line->symbols == line->words && has_legend(&reader->symbols));
}

static bool is_prose(const nm_reader *reader, const struct line *line) {
    return !is_surely_data(reader, line) && !mostly_numbers(line) && !mostly_drawn(line);
}

/* Under `other` any line is a row, so only its shape can make it a title. */
static bool stands_apart(const nm_reader *reader, const struct line *line,
                         const struct line *next) {
    if (!has_meaning(reader->symbols.legend.other) || line->is_preamble || next->is_code ||
        next->is_map_header)
        return true;
    if (line->words == 1 && next->words == 1 && line->width == next->width) return false;
    if (all_numbers(next)) return line->has_prose || line->numbers == 0;
    return line->words > 1 && line->words != next->words && line->width != next->width &&
           (line->drawn == 0 || !reader->scanner.is_key[' ']);
}

/* Titles lead to data. Two lines of one width are rows in symbols that have no meaning yet, unless
 * they are part of a program. */
static bool leads_to_data(nm_reader *reader, struct line line, struct line next) {
    bool are_rows = false;
    for (int titles = 1; titles < MOST_TITLES && next.words > 0; titles++) {
        if (!is_prose(reader, &next) || has_meaning(reader->symbols.legend.other))
            return !are_rows || next.is_code;
        are_rows |= next.width == line.width && (next.words == line.words || line.words == 1);
        line = next;
        next = nm_study_next_line(&reader->scanner, &reader->known, GLANCE);
    }
    return !are_rows && source_looked_too_far(&reader->scanner.source);
}

/* A line is judged as data of the kind that follows it, so "Resets" above digits is a title. */
static bool is_title(nm_reader *reader, const struct line *line) {
    if (is_surely_data(reader, line) || (line->words == 3 && all_numbers(line))) return false;
    nm_format format = reader->progress.format;
    bool is_mixed = has_legend(&reader->symbols);
    if (is_mixed && (mostly_numbers(line) || mostly_drawn(line))) return false;
    if (format != NM_FORMAT_DETECT && format != NM_FORMAT_MOVINGAI &&
        (format == NM_FORMAT_DRAWING ? mostly_drawn(line) : mostly_numbers(line)))
        return false;
    struct line next = nm_study_next_line(&reader->scanner, &reader->known, GLANCE);
    if (format == NM_FORMAT_DETECT && !next.is_map_header &&
        (next.drawn > next.numeric ? mostly_drawn(line) : mostly_numbers(line)))
        return false;
    return stands_apart(reader, line, &next) && leads_to_data(reader, *line, next);
}

enum role { DATA, FENCE, TITLE, OUTPUT, ANSWER, STRAY };

static bool is_stray_text(const nm_reader *reader, const struct line *line) {
    return reader->progress.cases_read > 0 && line->has_prose && line->words > 1 &&
           is_prose(reader, line) && !has_meaning(reader->symbols.legend.other);
}

static bool is_output(const struct line *line) {
    return line->names_output && line->symbols < line->words && !line->is_code;
}

static enum role role_of_line(nm_reader *reader, bool expects_answer) {
    struct bookmark top = nm_look_ahead(&reader->scanner);
    struct line line = nm_study_line(&reader->scanner, &reader->known, GLANCE);
    enum role role = line.is_fence                                             ? FENCE
                     : expects_answer && line.words == 1 && all_numbers(&line) ? ANSWER
                     : reader->progress.cases_read > 0 && is_output(&line)     ? OUTPUT
                     : is_title(reader, &line)                                 ? TITLE
                                                                               : DATA;
    nm_return_to(&reader->scanner, &top);
    if (role == DATA && is_stray_text(reader, &line)) role = STRAY;
    bool is_checked = (role == TITLE || role == STRAY) && !is_sized(reader->progress.format);
    return is_checked && nm_find_labels(reader).kind != NO_LABELS ? DATA : role;
}

/* Spares most rows a closer look. */
static bool begins_as_row(nm_reader *reader) {
    enum { ENOUGH = 12 };
    struct source *source = &reader->scanner.source;
    if (is_sized(reader->progress.format)) return is_digit(source_peek(source, 0));
    for (size_t i = 0; i < ENOUGH; i++) {
        int c = source_peek(source, i);
        if (c >= 0 && reader->known.cells[c] != NO_MEANING) continue;
        if (ends_line(c)) break;
        bool is_spacing = c == ' ' || c == ',' || c == '\t' || c == ';' || c == '-';
        if (!is_spacing && !is_digit(c)) return false;
    }
    return true;
}

bool nm_skip_headings(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct progress *progress = &reader->progress;
    for (int64_t answers = 0; nm_skip_blank_lines(scanner); nm_skip_line(scanner)) {
        if (scanner->place.row_has_word) return true;
        if (progress->cases_read > 0 && answers == 0 && begins_as_row(reader)) return true;
        enum role role = role_of_line(reader, answers > 0);
        if (role == DATA) return true;
        if (role == STRAY)
            return nm_fail_expected(&reader->messages, nm_scan(scanner, SHORT_WORD),
                                    "another maze or the end of the file");
        if (role != FENCE) answers = role == ANSWER ? answers - 1 : 0;
        if (role == OUTPUT) {
            answers = progress->cases_read - progress->cases_answered;
            progress->cases_answered = progress->cases_read;
        }
        if (role == TITLE)
            progress->begins_sample =
                progress->cases_answered == progress->cases_read && progress->cases_read > 0;
        if (role == TITLE || role == OUTPUT)
            nm_warn(&reader->messages, scanner->place.next, NM_CAUSE_OTHER,
                    "skipped this line as %s",
                    role == TITLE ? "a title" : "a heading, and the sample's output under it");
    }
    return false;
}

bool nm_heading_follows(nm_reader *reader, size_t width) {
    struct scanner *scanner = &reader->scanner;
    if (nm_at_line_end(scanner) || begins_as_row(reader)) return false;
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &reader->known, GLANCE);
    bool has_other = has_meaning(reader->symbols.legend.other);
    bool has_shape = cells_in(&line) == width || (scanner->is_key[' '] && line.width == width);
    bool is_heading = line.is_fence || (is_output(&line) && !(has_other && has_shape));
    if (!is_heading && !has_other && !has_shape && line.has_prose && is_prose(reader, &line))
        is_heading = is_title(reader, &line);
    nm_return_to(scanner, &top);
    return is_heading;
}
