/* A word of the text, or the end of a row, and the number that a word may be. */
#ifndef NM_TOKEN_H
#define NM_TOKEN_H

#include "read/text/characters.h"
#include "read/text/phrase.h"

struct position {
    int64_t line, column;
};

enum token_kind { TOKEN_WORD, TOKEN_ROW_END, TOKEN_END };

struct token {
    enum token_kind kind;
    bool starts_row;
    struct position at;
    const uint8_t *text;
    size_t length;
};

/* No number, name or key is longer than SHORT_WORD. */
enum { SHORT_WORD = 64, DECIMAL_SIZE = 81 };

static inline struct token token_of(const void *text, size_t length) {
    return (struct token){TOKEN_WORD, .text = text, .length = length};
}

static inline struct token token_from(struct token token, size_t offset) {
    token.text += offset;
    token.length -= offset;
    token.at.column += (int64_t)offset;
    return token;
}

/* These three ignore the case of the token's letters. */
bool nm_token_is(struct token token, const char *lower_case);
bool nm_token_holds(struct token token, const char *lower_case);
/* `words` has a space before and after each. */
bool nm_token_among(struct token token, const char *words);

/* The one character that begins `offset` bytes into a word. */
struct token nm_character_of(struct token word, size_t offset);
size_t nm_count_characters(struct token word);

/* Writes a number such as -1, 2., .5 or 2.50e+01 in the form of nm_decimal. False for other words.
 */
bool nm_token_decimal(struct token token, char decimal[DECIMAL_SIZE]);
bool nm_token_is_number(struct token token);
/* False unless it is a number with no fraction. One that is too large gives plus or minus
 * INT64_MAX. */
bool nm_token_whole(struct token token, int64_t *value);

/* The start of a token, as a phrase. */
#define QUOTE(token) QUOTED(EXCERPT((token).text, (token).length, 24))

#endif
