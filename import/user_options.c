#include "user_options.h"

nm_status nmi_rules_for(const nm_map *map, const nm_option *options, size_t count, nm_rules **rules,
                        struct kept_phrase *fault) {
    nm_option all[NM_MAX_MAP_OPTIONS + MOST_RULE_OPTIONS];
    size_t total = 0, culprit;
    const nm_option *defaults = map ? nm_map_options(map, &total) : NULL;
    if (defaults) memcpy(all, defaults, total * sizeof *all);
    for (size_t i = 0; i < count; i++) all[total++] = options[i];
    nm_phrase expected;
    nm_status status = nm_rules_from_options(all, total, rules, &culprit, &expected);
    if (status == NM_ERROR_ARGUMENT)
        keep_phrase(fault, BAD_OPTION(all[culprit].name, expected, all[culprit].value));
    return status;
}

bool nmi_start_timer(const nm_rules *rules, const char *text, int64_t *timer) {
    int64_t full = nm_rules_timer(rules);
    return nm_parse_minutes(rules, text, timer) == NM_OK &&
           (full == NM_TIMER_NONE || *timer <= full);
}
