/* Lists pasted from a program, as the same rows of words that plain text gives. Brackets of any
 * kind nest, and an innermost list is a row. In an outermost list, a line's end, a semicolon or a
 * string of several characters ends one too. A list of rows ends with an empty row, as a maze does.
 */
#ifndef NM_CODE_H
#define NM_CODE_H

#include "read/pasted/around_code.h"

/* Whether the word that the scanner stands before opens a list, perhaps as in `name = [`. */
bool nm_code_follows(struct scanner *scanner);
/* If so, reads it as code until its brackets close and its line ends. */
bool nm_enter_code(struct scanner *scanner);
struct token nm_scan_code(struct scanner *scanner, size_t longest);

/* The next token, from code or from plain text. */
static inline struct token next_token(struct scanner *scanner, size_t longest) {
    return scanner->place.code.is_active ? nm_scan_code(scanner, longest)
                                         : nm_scan(scanner, longest);
}

static inline bool at_row_end(struct scanner *scanner) {
    const struct code *code = &scanner->place.code;
    return code->is_active ? code->at_row_end : nm_at_line_end(scanner);
}

#endif
