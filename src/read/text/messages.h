/* A reader's errors and warnings. The first error is final. */
#ifndef NM_MESSAGES_H
#define NM_MESSAGES_H

#include "nightmare.h"
#include "read/text/token.h"
#include "support/compiler.h"

#include <inttypes.h>

enum { MESSAGE_SIZE = 640 };

struct messages {
    int64_t case_number;
    nm_status status;
    nm_message error;
    char brief[MESSAGE_SIZE], with_advice[2 * MESSAGE_SIZE];
    nm_warning_fn *warn;
    void *context;
    bool is_muted; /* for text that is only being tried, and will be read again */
};

/* The failing calls return false, and do nothing if there is an error already. */
bool nm_fail(struct messages *messages, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* "expected ..., found" the token. */
bool nm_fail_expected(struct messages *messages, struct token found, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The same for text that ends before its first case. */
bool nm_fail_empty(struct messages *messages, struct token end, const char *what);
bool nm_fail_with(struct messages *messages, struct position at, nm_status status);

/* These add to an error about bad input. Advice for a programmer comes last. */
bool nm_add_to_error(struct messages *messages, const char *format, ...) PRINTF_LIKE(2, 3);
void nm_set_cause(struct messages *messages, nm_cause cause);
void nm_advise_caller(struct messages *messages, const char *advice);

void nm_warn(struct messages *messages, struct position at, nm_cause cause, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
