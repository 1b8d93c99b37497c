#include "options/rules.h"

#include "output/output.h"

#include <string.h>

static nm_rules *parse_rules(const struct options *options, const nm_map *map) {
    const nm_option given[] = {{"timer", options->timer},
                               {"start-timer", options->start_timer},
                               {"allow-zero", options->allow_zero ? "true" : NULL},
                               {"diagonal", options->diagonal},
                               {"cut-corners", options->cut_corners},
                               {"reserve", options->reserve},
                               {"arrive-with", options->arrive_with},
                               {"exit", options->exit_at_resets ? "reset" : NULL}};
    nm_option all[NM_MAX_MAP_OPTIONS + COUNT_OF(given)];
    size_t count = 0, culprit;
    const nm_option *defaults = map ? nm_map_options(map, &count) : NULL;
    if (defaults) memcpy(all, defaults, count * sizeof *all);
    memcpy(all + count, given, sizeof given);

    nm_rules *rules;
    const char *expected;
    nm_status status = nm_rules_parse(all, count + COUNT_OF(given), &rules, &culprit, &expected);
    if (status != NM_ERROR_ARGUMENT) {
        must(status);
        return rules;
    }
    complain("--%s: expected %s, found '%s'", all[culprit].name, expected, all[culprit].value);
    return NULL;
}

nm_rules *rules_for(const struct options *options, const nm_map *map) {
    nm_rules *rules = parse_rules(options, map);
    bool lacks_timer = rules && options->command == COVER && nm_rules_timer(rules) == NM_TIMER_NONE;
    if (rules && !lacks_timer) return rules;
    nm_rules_free(rules);
    bad_usage(options, lacks_timer ? "cover needs a timer; use --timer N" : NULL);
    return NULL;
}
