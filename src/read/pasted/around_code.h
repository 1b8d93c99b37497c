/* The code around a list, which is not run. What could change the cells is checked or named. */
#ifndef NM_AROUND_CODE_H
#define NM_AROUND_CODE_H

#include "read/cells/grid.h"

/* code_before.c: the text up to the first bracket, as in `int a[2][3] = ` or `np.array(`. */
void nm_study_opening(struct scanner *scanner, struct token opening);

/* around_code.c */
/* Passes over a word, a string or one other character of the call or JSON object around a list. */
void nm_pass_wrapping(struct scanner *scanner);
/* The scanner stands before the colon or equals sign. Passes over that, and a value that is no
 * list. */
void nm_pass_key(struct scanner *scanner, struct token key);
/* For a comment that begins with a #, which the scanner stands before. */
void nm_check_directive(struct scanner *scanner);
void nm_warn_of_code(struct scanner *scanner, struct token ignored);
/* Once the grid is read. False after an error. */
bool nm_check_declared_size(struct grid *grid);

static inline bool is_one_of(int c, const char *set) { return c > 0 && c < 0x80 && strchr(set, c); }
static inline bool is_opener(int c) { return c == '[' || c == '{' || c == '('; }
static inline bool is_closer(int c) { return c == ']' || c == '}' || c == ')'; }
static inline bool is_quote(int c) { return c == '"' || c == '\'' || c == '`'; }
static inline bool is_in_name(int c) { return is_letter(c) || is_digit(c) || c == '_'; }

#endif
