/* One solution's outcome as a line of a table, or of JSON. */
#ifndef CLI_ROW_H
#define CLI_ROW_H

#include "stress/examine.h"

/* As JSON has it, such as "wrong_answer". */
const char *verdict_name(enum verdict verdict);
/* The one thing most worth knowing beside the verdict. May be nothing. */
void add_summary(struct text *out, const struct outcome *outcome);
/* The members that follow "file" and "verdict", each after its comma. */
void add_json_members(struct text *out, const struct exam *exam, const struct outcome *outcome);

#endif
