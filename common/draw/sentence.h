/* A scene in English. No word comes from the input, or needs escaping. */
#ifndef COMMON_SENTENCE_H
#define COMMON_SENTENCE_H

#include "draw/words.h"

void add_sentence(struct text *out, const struct scene *scene);
/* About the route that is drawn when there is no way out. Otherwise it adds nothing. */
void add_route_sentence(struct text *out, const struct scene *scene);
bool has_route_sentence(const struct scene *scene);

#endif
