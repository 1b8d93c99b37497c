#include "generate/problem.h"

const struct problem judge_problems[JUDGE_COUNT] = {
    [HDU] = {"hdu", true, {8, 8}, JUDGE_TIMER, 32},
    [LUOGU] = {"luogu", false, {9, 9}, JUDGE_TIMER, 125},
};
