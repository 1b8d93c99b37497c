#include "read/pasted/row_stats.h"

#include "read/pasted/code.h"

#include <string.h>

enum { LONGEST_TITLE = 1024, MOST_WORDS = 1 << 15 };

bool nm_is_fence(struct token word) {
    if (word.length < 3) return nm_token_is(word, "`");
    return !memcmp(word.text, "```", 3) || !memcmp(word.text, "~~~", 3) ||
           nm_token_among(word, " </data> </layer> </map> ");
}

static bool is_foreign_word(const struct line *line, struct token word) {
    if (word.text[0] >= 0x80) return line->symbols < 2 && nm_count_characters(word) > 1;
    return line->foreign_letters > 0 && word.length > 2 && is_letter(word.text[0]) &&
           is_letter(word.text[1]) && is_letter(word.text[2]);
}

/* The words for input and output are in English, in Chinese as UTF-8 and as GBK, and in Japanese.
 */
static void note_keywords(struct line *line, struct token word) {
    line->names_octile |= nm_token_is(word, "octile");
    if (line->words > 2 || is_digit(word.text[0])) return;
    if (line->words == 0) {
        line->begins_with_type = nm_token_is(word, "type");
        line->begins_with_hashes = nm_token_among(word, " # ## ### #### ##### ###### ");
        line->is_preamble = nm_token_among(word, " // #define #include import ");
    }
    if (line->words == 1)
        line->is_markdown = line->begins_with_hashes && is_foreign_word(line, word);
    line->names_input |= nm_token_holds(word, "input") || nm_token_holds(word, "\xE5\x85\xA5") ||
                         nm_token_holds(word, "\xC8\xEB");
    line->names_output |=
        nm_token_holds(word, "output") || nm_token_holds(word, "\xE8\xBE\x93\xE5\x87\xBA") ||
        nm_token_holds(word, "\xE8\xBC\xB8\xE5\x87\xBA") ||
        nm_token_holds(word, "\xE5\x87\xBA\xE5\x8A\x9B") ||
        nm_token_holds(word, "\xCA\xE4\xB3\xF6") ||
        (line->words == 0 && nm_token_among(word, " answer answer: answers answers: "));
    line->names_output &= !line->names_input;
}

/* `known` may be NULL. */
static void note_characters(struct line *line, struct token word, const struct alphabet *known) {
    size_t characters = 0, numeric = 0, prose = 0, cells = 0;
    bool is_key = word.length > 1 && known && has_meaning(nm_meaning_of_word(known->legend, word));
    for (size_t i = 0; i < word.length; characters++) {
        struct token character = nm_character_of(word, i);
        uint8_t c = word.text[i], cell = known ? nm_meaning_of(known, character).cell : NO_MEANING;
        bool is_sign =
            i == 0 && (c == '-' || c == '+') && word.length > 1 && is_digit(word.text[1]);
        bool is_cell = is_key || cell != NO_MEANING;
        numeric += is_digit(c) || is_sign;
        if (numeric == 0) prose += c < 0x80 ? 1 : 2;
        cells += is_cell;
        line->digit_cells += is_cell && is_digit(c);
        line->drawn += is_cell && !is_digit(c) && !is_sign;
        line->foreign_letters += is_letter(c) && !is_cell;
        line->has_ground |= cell <= NM_FLOOR && !is_digit(c) && !is_letter(c);
        line->is_binary |= c < ' ';
        i += character.length;
    }
    /* One Chinese character is a whole word, unless it stands before a row's worth of digits. */
    bool is_prose = prose >= 3 || (word.text[0] >= 0xE0 && numeric <= 2);
    if (line->words == 0) line->begins_in_prose = is_prose;
    line->has_prose |= is_prose;
    line->characters += characters;
    line->numeric += numeric;
    line->numbers += numeric == characters;
    line->symbols += cells == characters;
}

static void note_word(struct line *line, struct token word, const struct alphabet *known) {
    char decimal[DECIMAL_SIZE];
    int64_t number;
    if (memchr(word.text, '.', word.length) && word.text[0] != '.' &&
        nm_token_decimal(word, decimal)) {
        word = token_of(decimal, strcspn(decimal, "."));
        line->has_floats = true;
    }
    if (line->words == 0) line->has_leading_zero = word.length > 1 && word.text[0] == '0';
    if (line->words >= 3)
        line->has_later_start |= nm_token_is(word, "2");
    else if (nm_token_whole(word, &number) && number <= NM_MAX_CELLS)
        line->leading[line->words] = number;
    note_characters(line, word, known);
    note_keywords(line, word);
    line->words++;
}

/* A number that is no cell rules out a grid. A third that is no cell, or a second start, rules out
 * a case with no count. */
static bool is_surely_counted(const struct line *line) {
    const int64_t *leading = line->leading;
    return line->has_later_start && has_size_at(line, 1) &&
           (leading[2] > NM_RESET ||
            (leading[2] == NM_START && (leading[0] > NM_RESET || leading[1] > NM_RESET)));
}

static bool has_seen_enough(struct line *line, enum look look) {
    size_t most_characters = look == GLANCE     ? LONGEST_TITLE
                             : line->words == 1 ? MOST_WORDS
                                                : 8 * MOST_WORDS;
    line->is_cut_short = line->characters > most_characters || line->words > MOST_WORDS;
    if (line->is_cut_short || line->is_binary) return true;
    if (look == GLANCE) return line->words == 3 && all_numbers(line);
    return look == UNTIL_CASE && is_surely_counted(line);
}

struct line nm_study_line(struct scanner *scanner, const struct alphabet *known, enum look look) {
    struct line line = {.leading = {-1, -1, -1}};
    const struct gap *gap = &scanner->place.gap;
    size_t longest = look == GLANCE ? LONGEST_TITLE : 8 * MOST_WORDS;
    line.is_code = !nm_at_line_end(scanner) && nm_code_follows(scanner);
    line.indent = *gap;
    line.at = scanner->place.next;
    for (struct token word; (word = nm_scan(scanner, longest)).kind == TOKEN_WORD;) {
        if (line.words == 0) {
            line.is_fence =
                nm_is_fence(word) && !has_meaning(nm_meaning_of(known, token_of(word.text, 1)));
        } else {
            line.delimiters += gap_delimits(gap);
            line.semicolons += gap->semicolons > 0;
        }
        line.has_empty_cell |= gap->empty_cell != 0;
        line.width = (size_t)(scanner->place.next.column - line.at.column);
        note_word(&line, word, known);
        line.is_unfinished = has_seen_enough(&line, look);
        if (line.is_unfinished) break;
    }
    line.is_fence &= line.words <= 2;
    line.is_map_header = line.begins_with_type && (line.words <= 2 || line.names_octile);
    return line;
}

struct line nm_study_next_line(struct scanner *scanner, const struct alphabet *known,
                               enum look look) {
    struct line line;
    do {
        if (scanner->place.row_has_word) nm_skip_line(scanner);
        nm_skip_blank_lines(scanner);
        line = nm_study_line(scanner, known, look);
    } while (line.is_fence);
    return line;
}

bool nm_is_value(struct token word) {
    size_t numbers = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t before = i > 0 ? word.text[i - 1] : ' ';
        if (!is_digit(word.text[i]) || is_digit(before)) continue;
        if (is_letter(before) || before == '_' || before >= 0x80) return nm_token_is_number(word);
        numbers++;
    }
    return numbers == 1 || nm_token_is_number(word);
}

struct line nm_study_row(const struct row *row) {
    enum delimiter delimiter = nm_find_delimiter(row);
    const struct word *words = row->words.items;
    struct line line = {0};
    for (size_t i = 0, run = 0; i < row->words.count; i++) {
        struct token word = nm_word(row, i);
        note_word(&line, nm_token_is_number(word) ? token_of("0", 1) : word, NULL);
        run = nm_is_value(word) ? run + 1 : 0;
        if (run > line.longest_run) line.longest_run = run;
        line.values += run > 0;
        line.delimiters += i > 0 && delimiter != BY_BLANK &&
                           words[i].field[delimiter] > words[i - 1].field[delimiter];
        line.missing += nm_token_among(word, " na n/a nan <na> null none nil inf -inf ") ||
                        (word.text[0] == '#' && !nm_is_comment(&words[i]));
    }
    return line;
}
