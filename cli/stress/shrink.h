#ifndef CLI_SHRINK_H
#define CLI_SHRINK_H

#include "stress/tester.h"

/* Makes a failing input small, keeping its verdict. The failure must be the tester's latest. */
void shrink(struct tester *tester, struct failure *failure);

#endif
