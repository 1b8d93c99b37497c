/* What a batch of searches needs from a reader, beyond the public calls. */
#ifndef NM_BATCHES_H
#define NM_BATCHES_H

#include "maze/bits.h"
#include "support/backend.h"

/* Fills the batch from the text at hand, never waiting for more once the stream has begun. False if
 * the next case is one for nm_read_maze. */
bool nm_read_clean_cases(nm_reader *reader, enum backend backend, struct small_batch *batch,
                         size_t limit);

bool nm_reader_ignores_start(const nm_reader *reader);
/* Stops the reader, at the case that it last read. */
void nm_reader_fail_memory(nm_reader *reader);

#endif
