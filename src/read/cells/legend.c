#include "read/cells/legend.h"

#include <stdlib.h>
#include <string.h>

nm_status nm_legend_new(nm_legend **legend) {
    *legend = calloc(1, sizeof **legend);
    if (!*legend) return NM_ERROR_MEMORY;
    (*legend)->other = no_meaning;
    return NM_OK;
}

void nm_legend_free(nm_legend *legend) {
    if (legend) free(legend->keys.items);
    free(legend);
}

bool nm_copy_legend(nm_legend *to, const nm_legend *from) {
    size_t count = from->keys.count;
    if (!LIST_RESERVE(to->keys, count)) return false;
    if (count) memcpy(to->keys.items, from->keys.items, count * sizeof *to->keys.items);
    to->keys.count = count;
    to->other = from->other;
    return true;
}

const char *nm_legend_error(const nm_legend *legend) {
    return legend->error[0] ? legend->error : NULL;
}

const nm_phrase *nm_legend_error_phrase(const nm_legend *legend) {
    return legend->error[0] ? &legend->error_phrase.whole : NULL;
}

static bool refuse(nm_legend *legend, nm_phrase expected, struct token found) {
    write_ascii(legend->error, sizeof legend->error,
                keep_phrase(&legend->error_phrase, EXPECTED(expected, QUOTE(found))));
    return false;
}

static bool is_exactly(struct token token, const char *word) {
    return token.length == strlen(word) && memcmp(token.text, word, token.length) == 0;
}

static struct token trimmed(const char *text, const char *end) {
    while (end - text > 1 && *text == ' ') text++;
    while (end - text > 1 && end[-1] == ' ') end--;
    return token_of(text, (size_t)(end - text));
}

static bool read_meaning(nm_legend *legend, struct token text, struct meaning *meaning) {
    static const char *const names[] = {"wall", "floor", "start", "exit", "reset", "stop"};
    int64_t cost;
    *meaning = nm_token_whole(text, &cost) && cost >= 0 ? meaning_of_cost(cost) : no_meaning;
    for (int cell = NM_WALL; cell <= NM_STOP; cell++)
        if (nm_token_is(text, names[cell])) meaning->cell = (uint8_t)cell;
    return has_meaning(*meaning) ||
           refuse(legend,
                  WORDS("meaning", "wall, floor, start, exit, reset, stop or a cost from 1 to 255"),
                  text);
}

static bool read_range(struct token text, struct key *key) {
    for (size_t i = 1; i + 2 < text.length; i++)
        if (text.text[i] == '.' && text.text[i + 1] == '.')
            return nm_token_whole(token_of(text.text, i), &key->least) &&
                   nm_token_whole(token_of(text.text + i + 2, text.length - i - 2), &key->most);
    return false;
}

/* Look-alikes are folded as they are in a file, or the key would match nothing. */
static bool read_word(nm_legend *legend, struct token text, struct key *key) {
    if (text.length > SHORT_WORD)
        return refuse(legend, WORDS("short_key", "a key of at most 64 bytes"), text);
    bool has_separator = false;
    for (size_t i = 0; i < text.length;) {
        struct character next = nm_first_character(text.text + i, text.length - i);
        if (next.as == NOT_ASCII) {
            memcpy(key->word + key->length, text.text + i, next.size);
            key->length += next.size;
        } else if (next.as != INVISIBLE) {
            key->word[key->length++] = (uint8_t)next.as;
            has_separator |= !is_plain(next.as);
        }
        i += next.size;
    }
    if (key->length == 0 || key->word[0] < ' ' || (has_separator && key->length > 1))
        return refuse(legend, WORDS("one_key", "a key that is one character, word or whole number"),
                      text);
    return true;
}

static bool read_key(nm_legend *legend, struct token text, struct key *key) {
    if (is_exactly(text, "space")) text = token_of(" ", 1);
    if (is_exactly(text, "comma")) text = token_of(",", 1);
    if (is_exactly(text, "equals")) text = token_of("=", 1);
    if (!read_word(legend, text, key)) return false;
    struct token word = token_of(key->word, key->length);
    if (nm_token_whole(word, &key->least)) {
        key->most = key->least = without_flips(key->least);
        key->length = 0;
    } else if (read_range(word, key)) {
        key->length = 0;
        if (key->least > key->most)
            return refuse(legend, WORDS("rising_range", "a range from low to high"), text);
    } else if (word.text[0] != '.' && nm_token_holds(word, "..")) {
        return refuse(legend, WORDS("whole_range", "a range of whole numbers, such as 60..70"),
                      text);
    }
    return true;
}

static bool add_entry(nm_legend *legend, const char *text, const char *end) {
    const char *equals = memchr(text, '=', (size_t)(end - text));
    if (!equals || equals == text)
        return refuse(
            legend,
            WORDS("legend_entry", "KEY=MEANING (the keys space, comma and equals are spelled out)"),
            token_of(text, (size_t)(end - text)));
    struct token name = trimmed(text, equals);
    struct key key = {0};
    if (!read_meaning(legend, trimmed(equals + 1, end), &key.meaning)) return false;
    if (!is_exactly(name, "other"))
        return read_key(legend, name, &key) && LIST_PUSH(legend->keys, key);
    legend->other = key.meaning;
    return true;
}

nm_status nm_legend_add(nm_legend *legend, const char *text) {
    size_t count = legend->keys.count;
    struct meaning other = legend->other;
    legend->error[0] = '\0';
    for (const char *end; end = text + strcspn(text, ","), add_entry(legend, text, end);
         text = end + 1)
        if (!*end) return NM_OK;
    legend->keys.count = count;
    legend->other = other;
    return legend->error[0] ? NM_ERROR_INPUT : NM_ERROR_MEMORY;
}

/* A number is looked up as a word of no length. */
static struct meaning look_up(const nm_legend *legend, struct token word, int64_t number) {
    number = without_flips(number);
    for (size_t i = legend->keys.count; i-- > 0;) {
        const struct key *key = &legend->keys.items[i];
        if (key->length == word.length &&
            (word.length ? !memcmp(key->word, word.text, word.length)
                         : key->least <= number && number <= key->most))
            return key->meaning;
    }
    return no_meaning;
}

struct meaning nm_meaning_of_word(const nm_legend *legend, struct token word) {
    int64_t number;
    if (legend->keys.count == 0 || word.length == 0) return no_meaning;
    if (nm_token_whole(word, &number)) word.length = 0;
    return look_up(legend, word, number);
}

bool nm_legend_find(const nm_legend *legend, int64_t number, nm_cell *cell, int *cost) {
    struct meaning meaning = look_up(legend, token_of("", 0), number);
    if (!has_meaning(meaning)) meaning = legend->other;
    if (!has_meaning(meaning)) return false;
    *cell = (nm_cell)meaning.cell;
    *cost = meaning.cost;
    return true;
}
