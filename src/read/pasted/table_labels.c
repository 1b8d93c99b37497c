#include "read/pasted/table_labels.h"

#include "read/pasted/row_stats.h"

#include <string.h>

/* A line that may name a grid's columns. Its last words may count up, as 0 1 2 or V1 V2 V3 do. */
struct header_line {
    size_t words, counting;
    size_t unnamed; /* pandas' "Unnamed: 0", over an index that was saved and read back */
    int64_t counts_from;
    uint8_t prefix[SHORT_WORD];
    size_t prefix_length;
    bool has_corner, has_brackets; /* as in R's [,1] */
};

/* False as soon as the word shows that the line is no header, which spares rows a closer look. */
static bool add_label(struct header_line *header, struct token word) {
    size_t prefix = 0;
    int64_t number = 0;
    while (prefix < word.length && !is_digit(word.text[prefix])) prefix++;
    if (word.length > SHORT_WORD || (prefix > 0 && nm_token_is_number(word))) return false;
    word.length -= header->has_brackets && word.length > prefix;
    bool is_numbered = (prefix == 0 || is_letter(word.text[0])) &&
                       nm_token_whole(token_of(word.text + prefix, word.length - prefix), &number);
    if (!is_numbered || number - (int64_t)header->counting != header->counts_from ||
        prefix != header->prefix_length || memcmp(header->prefix, word.text, prefix) != 0) {
        if (header->counting > 0 && header->prefix_length == 0) return false;
        if (prefix == 0 && number > (header->has_corner || header->has_brackets || header->words))
            return false;
        header->counting = 0;
        header->counts_from = number;
        memcpy(header->prefix, word.text, header->prefix_length = prefix);
    }
    header->counting += is_numbered;
    return ++header->words <= header->counting + 1 || header->has_corner || header->unnamed;
}

static bool read_header_line(struct scanner *scanner, struct header_line *header) {
    struct bookmark top = nm_look_ahead(scanner);
    bool is_possible = !nm_at_line_end(scanner);
    *header = (struct header_line){.has_corner = gap_delimits(&scanner->place.gap)};
    for (struct token word; is_possible && (word = nm_scan(scanner, SHORT_WORD)).length > 0;) {
        if (nm_token_is(word, "["))
            header->has_brackets = true;
        else if (nm_token_is(word, "unnamed:"))
            header->unnamed += nm_scan(scanner, SHORT_WORD).length > 0;
        else
            is_possible = add_label(header, word);
    }
    nm_return_to(scanner, &top);
    return is_possible && (header->counting > 0 || header->has_corner || header->unnamed);
}

static struct labels classify(const struct header_line *header, const struct line *line,
                              const struct line *next, bool any_number_is_data) {
    bool is_delimited = line->delimiters + 1 + header->unnamed == line->words;
    bool has_corner = header->unnamed || header->has_brackets ||
                      (header->has_corner && !gap_delimits(&next->indent) && is_delimited);
    bool counts = header->counting == header->words, is_cells = line->symbols == line->words;
    bool is_numbers = counts && header->prefix_length == 0 && !header->has_brackets;
    bool rows_count = next->leading[0] == 0 || next->leading[0] == 1;
    size_t extra = next->words - header->words; /* that label each row */
    if (next->words < header->words || extra > 1 + header->unnamed + header->has_brackets ||
        (!is_numbers && (is_cells || line->words < 2)))
        return (struct labels){0};

    enum label_kind kind = NO_LABELS;
    if (extra == 0 && is_numbers) {
        bool could_be_cells = is_cells || any_number_is_data;
        if (header->counts_from == 0 && header->words > 1 && is_delimited)
            kind = could_be_cells && next->numbers > 0 ? LABELS_OR_CELLS : LABELS_LIKELY;
    } else if (extra == 0) {
        /* In id,0,1,2 the first name is that of the rows' labels. */
        extra = header->counting > 1 && header->counting + 1 == header->words && is_delimited &&
                rows_count;
        if (counts || extra) kind = LABELS_LIKELY;
    } else if (is_numbers) {
        bool is_printed = line->indent.spaces > 1 && header->words > 1;
        if (has_corner && header->counts_from == 0 && header->words > 1) kind = LABELS_LIKELY;
        if ((has_corner || is_printed) && next->leading[0] == header->counts_from)
            kind = LABELS_CERTAIN;
    } else if (counts && (has_corner || line->indent.quotes)) {
        kind = LABELS_CERTAIN;
    } else if (counts ? rows_count || line->indent.spaces > 0
                      : has_corner && line->numbers == header->unnamed) {
        kind = LABELS_LIKELY;
    }
    return (struct labels){kind, kind ? extra : 0, next->numbers <= extra && next->drawn > 0};
}

struct labels nm_find_labels(struct document *document) {
    struct scanner *scanner = &document->scanner;
    struct header_line header;
    if (!read_header_line(scanner, &header)) return (struct labels){0};
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &document->known, WHOLE), next = {0};
    if (!line.is_code && !line.is_unfinished)
        next = nm_study_line(scanner, &document->known, WHOLE);
    nm_return_to(scanner, &top);
    return classify(&header, &line, &next,
                    has_legend(&document->symbols) || document->progress.format == NM_FORMAT_COSTS);
}

/* To look at the next line could keep a pipe waiting, so it is taken to be an entry of this shape.
 */
struct labels nm_labels_in_row(const struct row *row) {
    enum delimiter delimiter = nm_find_delimiter(row);
    struct line line = nm_study_row(row);
    struct header_line header = {.has_corner = row->words.items[0].field[delimiter] == 1 &&
                                               (delimiter != BY_TAB || line.numbers > 0)};
    for (size_t i = 0; i < line.words; i++)
        if (!add_label(&header, nm_word(row, i))) return (struct labels){0};
    struct line entry = {.words = line.words + header.has_corner, .numbers = line.words};
    return classify(&header, &line, &entry, true);
}

/* R quotes a row's name, "1", and not the numbers after it. */
static bool row_name_follows(struct scanner *scanner) {
    struct source *source = &scanner->source;
    return scanner->place.quoted && source_peek(source, 0) == '1' &&
           source_peek(source, 1) == '"' && !ends_line(source_peek(source, 2)) &&
           (is_digit(source_peek(source, 3)) || source_peek(source, 3) == '-');
}

size_t nm_skip_labels(struct document *document) {
    struct scanner *scanner = &document->scanner;
    struct labels labels = nm_find_labels(document);
    struct position at = scanner->place.next;
    document->progress.has_labels = labels.kind != NO_LABELS;
    if (labels.kind == LABELS_OR_CELLS)
        nm_warn(&document->messages, at,
                WORDS("cells_or_header",
                      "read this line as cells, but it counts from 0 like the header that pandas "
                      "writes; if it is one, save with header=False"));
    if (labels.kind == LABELS_LIKELY)
        nm_warn(&document->messages, at,
                labels.row_words
                    ? WORDS("header_and_labels",
                            "skipped this line as a header, and the first column as labels")
                    : WORDS("header", "skipped this line as a header"));
    if (labels.kind >= LABELS_LIKELY) {
        nm_skip_line(scanner);
        nm_skip_blank_lines(scanner);
    }
    if (labels.row_words > 0 || !row_name_follows(scanner)) return labels.row_words;
    nm_warn(
        &document->messages, scanner->place.next,
        WORDS("quoted_labels", "skipped the first column as labels, since it alone is in quotes"));
    return document->progress.has_labels = true;
}
