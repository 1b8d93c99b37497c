/* A file of queries, as requests in the cells and units of a map. */
#ifndef CLI_QUERY_LIST_H
#define CLI_QUERY_LIST_H

#include "input/cases.h"

struct query_list {
    struct input input;
    const struct case_loader *loader; /* has the map */
    int64_t number;                   /* of the last query read */
    const char *wall_advice;          /* given once */
    /* Where the query in hand has its closed ends, which only the reader knows. */
    nm_decimal closed_ends[2];
    size_t closed_count;

    void (*answer_waiting)(void *context);
    void *context;
};

/* `answer_waiting` is called before the list waits for more input, and before it reports an error.
 * False after a message. close_input follows either way. */
bool open_query_list(struct query_list *list, const char *path, const struct case_loader *loader,
                     void (*answer_waiting)(void *context), void *context);
/* NM_OK, NM_END, or an error after a message. */
nm_status read_request(struct query_list *list, nm_request *request);

#endif
