#include "read/cells/alphabet.h"

#include <string.h>

/* A format's own symbols: the characters for each nm_cell. */
struct usual {
    const char *characters[NM_RESET + 1];
};

static const struct usual digits = {{"0", "1", "2", "3", "4"}};
static const struct usual drawn = {{"#", ".", "Ss", "Ee", "Rr"}};
static const struct usual costs = {{"0", "123456789", "", "", ""}};
static const struct usual map = {{"@OTWotw", ".GSgs", "", "", ""}};

static void add_usual(struct alphabet *alphabet, const struct usual *usual) {
    for (int cell = NM_WALL; cell <= NM_RESET; cell++)
        for (const char *c = usual->characters[cell]; *c; c++)
            alphabet->cells[(uint8_t)*c] = (uint8_t)cell;
}

/* On a map they replace the open characters, and a small letter goes with its capital. */
static void add_open(struct alphabet *alphabet, const bool is_open[128], bool is_map) {
    for (int c = 0; c < 128; c++) {
        uint8_t *cell = &alphabet->cells[c];
        bool is_mark = *cell > NM_FLOOR && *cell != NO_MEANING;
        if (is_map && *cell != NO_MEANING)
            *cell = c >= 'a' && is_open[c - 'a' + 'A'] ? NM_FLOOR : NM_WALL;
        if (is_open[c] && !is_mark) *cell = NM_FLOOR;
    }
}

static void add_format(struct alphabet *alphabet, const struct symbols *symbols) {
    nm_format format = alphabet->format;
    bool is_map = format == NM_FORMAT_MOVINGAI, is_drawing = format == NM_FORMAT_DRAWING;
    bool has_both = format == NM_FORMAT_DETECT || has_legend(symbols);
    if (is_map) {
        add_usual(alphabet, &map);
        alphabet->description = WORDS("map_character", "a map character (. G S @ O T W)");
    } else if (format == NM_FORMAT_COSTS) {
        for (uint8_t cost = 1; cost <= 9; cost++) alphabet->costs['0' + cost] = cost;
        add_usual(alphabet, &costs);
        alphabet->description = WORDS("cost", "a cost, a whole number up to 255");
    } else {
        if (has_both || is_drawing) add_usual(alphabet, &drawn);
        if (has_both || !is_drawing) add_usual(alphabet, &digits);
        alphabet->description = has_both     ? WORDS("legend_cell", "a cell that the legend names")
                                : is_drawing ? WORDS("drawn_cell", "a cell (# . S E R)")
                                             : WORDS("digit_cell", "a cell from 0 to 4");
    }
    if (symbols->names_open && (is_map || is_drawing || format == NM_FORMAT_DETECT))
        add_open(alphabet, symbols->is_open, is_map);
}

void nm_make_alphabet(struct alphabet *alphabet, const struct symbols *symbols, nm_format format) {
    const nm_legend *legend = &symbols->legend;
    alphabet->legend = legend;
    alphabet->format = format;
    alphabet->other = format == NM_FORMAT_DETECT ? no_meaning : legend->other;
    memset(alphabet->cells, NO_MEANING, sizeof alphabet->cells);
    memset(alphabet->costs, 1, sizeof alphabet->costs);
    add_format(alphabet, symbols);
    for (uint8_t c = ' '; c < 0x7F && has_legend(symbols); c++) {
        struct meaning meaning = nm_meaning_of_word(legend, token_of(&c, 1));
        if (!has_meaning(meaning) && is_plain(c)) meaning = alphabet->other;
        if (!has_meaning(meaning)) continue;
        alphabet->cells[c] = meaning.cell;
        alphabet->costs[c] = meaning.cost;
    }
    alphabet->has_costs = format == NM_FORMAT_COSTS || alphabet->other.cost > 1;
    for (size_t i = 0; i < legend->keys.count; i++)
        alphabet->has_costs |= legend->keys.items[i].meaning.cost > 1;
}

bool nm_is_spelled_in_keys(const nm_legend *legend, struct token word) {
    for (size_t i = 0; i < word.length;) {
        struct token character = nm_character_of(word, i);
        if (!has_meaning(nm_meaning_of_word(legend, character))) return false;
        i += character.length;
    }
    return true;
}

static struct meaning usual_meaning_of(const struct alphabet *alphabet, struct token word) {
    int64_t number;
    if (!nm_token_whole(word, &number)) return no_meaning;
    if (alphabet->format == NM_FORMAT_COSTS) return meaning_of_cost(number);
    if (alphabet->legend->keys.count > 0)
        number = without_flips(number);
    else if (word.text[0] == '0' && is_digit(word.text[1]))
        return no_meaning; /* 01 is two cells that have lost the space between them */
    if (number < 0 || number > NM_RESET) return no_meaning;
    return (struct meaning){alphabet->cells['0' + number], 1};
}

struct meaning nm_meaning_of(const struct alphabet *alphabet, struct token word) {
    uint8_t last = word.text[word.length - 1];
    if (word.length == 1 && last < 0x80)
        return (struct meaning){alphabet->cells[last], alphabet->costs[last]};
    if (word.length > SHORT_WORD || last < ' ') return no_meaning;
    struct meaning meaning = nm_meaning_of_word(alphabet->legend, word);
    if (has_meaning(meaning)) return meaning;
    if (!has_meaning(alphabet->other)) return usual_meaning_of(alphabet, word);
    /* A run of keys is part of a row with a space in it, not some other word. */
    bool is_run = !nm_token_is_number(word) && nm_is_spelled_in_keys(alphabet->legend, word);
    return is_run ? no_meaning : alphabet->other;
}
