#include "read/pasted/pasted_list.h"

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

struct tally nm_tally(const struct row *row) {
    struct tally tally = {0};
    for (size_t i = 0, run = 0; i < row->words.count; i++) {
        struct token word = nm_word(row, i);
        run = nm_is_value(word) ? run + 1 : 0;
        if (run > tally.longest_run) tally.longest_run = run;
        for (size_t c = 0; c < word.length; c++) tally.digits += is_digit(word.text[c]);
        tally.values += run > 0;
        tally.numbers += nm_token_is_number(word);
        tally.missing += nm_token_among(word, " na n/a nan <na> null none nil inf -inf ") ||
                         (word.text[0] == '#' && !nm_is_comment(&row->words.items[i]));
        tally.is_binary |= word.text[word.length - 1] < ' ';
    }
    return tally;
}

bool nm_counts_from_zero(const struct row *row) {
    int64_t number;
    for (size_t i = 0; i < row->words.count; i++)
        if (nm_word(row, i).length > 1 || !nm_token_whole(nm_word(row, i), &number) ||
            number != (int64_t)i)
            return false;
    return true;
}
