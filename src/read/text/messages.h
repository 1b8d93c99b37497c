/* A reader's errors and warnings. The first error is final. */
#ifndef NM_MESSAGES_H
#define NM_MESSAGES_H

#include "read/text/token.h"
#include "support/compiler.h"

enum { MESSAGE_SIZE = 640 };

struct messages {
    int64_t case_number;
    nm_status status;
    nm_message error;
    struct kept_phrase phrase;
    char brief[MESSAGE_SIZE], with_advice[2 * MESSAGE_SIZE];
    nm_warning_fn *warn;
    void *context;
    bool is_muted; /* for text that is only being tried, and will be read again */
};

/* The failing calls return false, and do nothing if there is an error already. */
bool nm_fail(struct messages *messages, struct position at, nm_phrase cause);
bool nm_fail_expected(struct messages *messages, struct token found, nm_phrase expected);
/* The same for text that ends before its first case. */
bool nm_fail_empty(struct messages *messages, struct token end, nm_phrase expected);
bool nm_fail_empty_cell(struct messages *messages, struct position at);
bool nm_fail_open_quote(struct messages *messages, struct position at);
bool nm_fail_with(struct messages *messages, struct position at, nm_status status);

/* These add to an error about bad input. Advice for a programmer comes last. */
bool nm_add_to_error(struct messages *messages, nm_phrase clause);
void nm_set_cause(struct messages *messages, nm_cause cause);
void nm_advise_caller(struct messages *messages, const char *advice);

void nm_warn(struct messages *messages, struct position at, nm_phrase doubt);
/* For a cause to which a caller may have a cure. */
void nm_warn_of(struct messages *messages, struct position at, nm_cause cause, nm_phrase doubt);

#endif
