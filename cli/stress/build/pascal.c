#include "stress/build/languages.h"
#include "stress/build/tool.h"
#include "stress/words.h"

static void add_build(struct text *command, const struct text *compiler,
                      const struct program *program, const char *name) {
    text_add_bytes(command, compiler->bytes, compiler->length);
    /* Warning 5037 is of a global that is not set, though globals begin as zero. */
    add_words(command, "-l- -v0ew -vm5037 -B -dONLINE_JUDGE");
    add_word(command, "-FU%s", program->scratch);
    add_word(command, "-o%s/%s.exe", program->scratch, name);
    add_source_path(command, program);
}

enum verdict build_pascal(struct program *program) {
    static const struct tool fpc = {"compiler", "FPC",         "fpc",
                                    "-iV",      "fp-compiler", "Free Pascal from freepascal.org"};
    static const char *const range_checks[] = {"-Cr -Co -gl", NULL};
    struct text compiler = {0}, command = {0};
    enum verdict verdict = CANNOT_RUN;
    if (find_tool(program, &fpc, &compiler)) {
        add_build(&command, &compiler, program, "solution");
        add_word(&command, "-O2");
        verdict = run_compiler(program, &command, NULL) ? PASSED : NO_COMPILE;
        add_word(&program->command, "%s/solution.exe", program->scratch);
        add_build(&program->sanitizer_build, &compiler, program, "sanitized");
        add_word(&program->sanitized_command, "%s/sanitized.exe", program->scratch);
        program->sanitizer_options = range_checks;
    }
    text_free(&compiler);
    text_free(&command);
    return verdict;
}
