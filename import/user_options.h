/* What every front end does with a user's options. It is not installed. */
#ifndef IMPORT_USER_OPTIONS_H
#define IMPORT_USER_OPTIONS_H

#include "read/text/phrase.h"

#include <nightmare_import.h>

/* An option in a phrase, spelled as the command does. The second argument is its keyword. */
#define OPTION(name)                                                                               \
    SAY("option", "--{0}", AS_IS(name), AS_IS(keyword_in((char[NM_NUMBER_SIZE]){0}, name)))
#define OPTION_WORD(name, word) SAY("option_word", "{0} {1}", OPTION(name), AS_IS(word))
#define OPTION_NUMBER(name, text) SAY("option_number", "{0} {1}", OPTION(name), AS_IS(text))
#define GIVEN(text) EXCERPT(text, strlen(text), 40)
#define ABOUT(subject, phrase) SAY("about", "{0}: {1}", subject, phrase)
#define BAD_OPTION(name, expected, value)                                                          \
    ABOUT(OPTION(name), EXPECTED(expected, QUOTED(GIVEN(value))))

#define ADVICE_ON_UNKNOWN                                                                          \
    SAY("unknown_closed",                                                                          \
        "the map's unknown cells are closed, though Nav2 by default plans through them; {0} does " \
        "the same",                                                                                \
        OPTION_WORD("unknown", "open"))

/* The buffer is zeroed. */
static inline const char *keyword_in(char buffer[NM_NUMBER_SIZE], const char *name) {
    for (size_t i = 0; name[i] && i + 1 < NM_NUMBER_SIZE; i++)
        buffer[i] = name[i] == '-' ? '_' : name[i];
    return buffer;
}

enum { MOST_RULE_OPTIONS = 32 };

/* Rules from the map's defaults and then these options. `map` may be NULL. NM_ERROR_ARGUMENT comes
 * with a `fault` that names the option. */
nm_status nmi_rules_for(const nm_map *map, const nm_option *options, size_t count, nm_rules **rules,
                        struct kept_phrase *fault);
/* A query's own start timer. False unless it is from 0 to the full timer, in the rules' units. */
bool nmi_start_timer(const nm_rules *rules, const char *text, int64_t *timer);

#endif
