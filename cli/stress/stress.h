/* Testing someone's program: try it, hunt for a failure, shrink that, and report. */
#ifndef CLI_STRESS_H
#define CLI_STRESS_H

#include "generate/recipes.h"
#include "os/process.h"

enum { MEMORY_MEBIBYTES = 512, USUAL_BATCH = 256, LARGEST_BATCH = 4096 };

enum verdict {
    PASSED,
    WRONG_ANSWER,
    MISSING_OUTPUT,
    EXTRA_OUTPUT,
    ENDLESS_OUTPUT,
    CRASH,
    BAD_EXIT,
    TOO_MUCH_MEMORY,
    TIME_OUT
};

struct tester {
    const struct options *options;
    char *const *command;
    struct breeder breeder;

    /* The latest run. */
    struct text input, expected;
    struct run_result result;
    size_t first_wrong; /* for WRONG_ANSWER, the case that is */

    int64_t runs, cases;
    double fastest_run;
    size_t batch_size; /* as many cases as the program gets through with time to spare */
    uint64_t refuted;  /* a bit for each misreading that the answers have ruled out */
};

struct failure {
    enum verdict verdict;
    struct puzzles cases;
    struct run_result result;
    bool varies; /* the same input did not always give the same result */
};

/* Sets the tester's input and expected output. */
void write_up_cases(struct tester *tester, const struct puzzle *cases, size_t count);
/* Runs the program once. One that cannot start ends this one. */
enum verdict try_cases(struct tester *tester, const struct puzzle *cases, size_t count,
                       double seconds);
/* Makes the latest run, of those cases, the failure. */
void keep_failure(struct failure *failure, const struct tester *tester, enum verdict verdict,
                  const struct puzzle *cases, size_t count);
void free_failure(struct failure *failure);

void note_answer(struct tester *tester, const struct puzzle *puzzle, int answer);
/* Runs a few hundred mazes that tell the misreadings apart, if any is left and there is time. */
void test_misreadings(struct tester *tester, double deadline);
/* The misreading of the rules that explains every answer so far, or NULL. */
const char *find_misreading(const struct tester *tester);

/* A small maze that one of the misreadings still left gets wrong. False if none is found. */
bool find_telling_maze(struct tester *tester, int most_cells, struct puzzle *puzzle);

/* Leaves the verdict PASSED if time runs out first. */
void hunt(struct tester *tester, struct failure *failure);
/* Replaces the failure with a smaller one of the same verdict, if a guess finds one. */
void try_guesses(struct tester *tester, struct failure *failure, double deadline);
void shrink(struct tester *tester, struct failure *failure);
/* False if the files could not be saved. */
bool report_failure(struct tester *tester, const struct failure *failure, uint64_t seed);

/* Builds a C or C++ source file into `program`. False after a message. */
bool compile(const char *source, const char *program);
bool is_source(const char *path);

#endif
