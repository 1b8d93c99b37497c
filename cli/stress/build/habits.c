#include "stress/build/habits.h"

#include "stress/words.h"

#include <string.h>

/* How a habit shows. An error quotes an undeclared name, but may only echo the line of a type. */
enum sign { IN_SOURCE, QUOTED_IN_ERROR, ANYWHERE_IN_ERROR };
enum { FOR_C = 1, FOR_CPP = 2, FOR_BOTH = FOR_C | FOR_CPP };
enum { VOID_MAIN, I64_FORMAT, PAUSE };

#define UNASKED(header, languages, words)                                                          \
    { "<" header "> unasked", languages, QUOTED_IN_ERROR, words, "#include <" header ">\n" }

static const struct habit {
    const char *name;
    int languages;
    enum sign sign;
    const char *words, *prelude;
} known[] = {
    [VOID_MAIN] = {"void main", FOR_BOTH, IN_SOURCE, "",
                   "void nightmare_main(int argc, char **argv);\n"
                   "int main(int argc, char **argv) { nightmare_main(argc, argv); return 0; }\n"
                   "#define main(...) nightmare_main(int argc, char **argv)\n"},
    [I64_FORMAT] = {"%I64d", FOR_BOTH, IN_SOURCE, "",
                    "#ifdef __cplusplus\n#include <cstdio>\n#endif\n#include <stdio.h>\n"
                    "static const char *nightmare_format(const char *from) {\n"
                    "  static char format[4096];\n"
                    "  char *to = format;\n"
                    "  for (; *from && to < format + sizeof format - 2; from++)\n"
                    "    if (from[0] == 'I' && from[1] == '6' && from[2] == '4')\n"
                    "      *to++ = 'l', *to++ = 'l', from += 2;\n"
                    "    else\n"
                    "      *to++ = *from;\n"
                    "  *to = 0;\n"
                    "  return format;\n"
                    "}\n"
                    "#define printf(f, ...) printf(nightmare_format(f), ##__VA_ARGS__)\n"
                    "#define scanf(f, ...) scanf(nightmare_format(f), ##__VA_ARGS__)\n"
                    "#define fprintf(a, f, ...) fprintf(a, nightmare_format(f), ##__VA_ARGS__)\n"
                    "#define fscanf(a, f, ...) fscanf(a, nightmare_format(f), ##__VA_ARGS__)\n"
                    "#define sprintf(a, f, ...) sprintf(a, nightmare_format(f), ##__VA_ARGS__)\n"
                    "#define sscanf(a, f, ...) sscanf(a, nightmare_format(f), ##__VA_ARGS__)\n"},
    [PAUSE] = {"system(\"pause\")", FOR_BOTH, IN_SOURCE, "",
               "#include <stdlib.h>\n#define system(command) getenv(\"\")\n"},
    {"__int64", FOR_BOTH, ANYWHERE_IN_ERROR, "__int64 _int64 __int32",
     "#undef __int64\n#define __int64 long long\n#define _int64 long long\n#define __int32 int\n"},
    {"scanf_s", FOR_BOTH, QUOTED_IN_ERROR,
     "scanf_s fscanf_s sscanf_s printf_s fprintf_s sprintf_s freopen_s fopen_s",
     "#include <stdio.h>\n#define scanf_s scanf\n#define fscanf_s fscanf\n#define sscanf_s sscanf\n"
     "#define printf_s printf\n#define fprintf_s fprintf\n#define sprintf_s snprintf\n"
     "#define freopen_s(to, ...) (!(*(to) = freopen(__VA_ARGS__)))\n"
     "#define fopen_s(to, ...) (!(*(to) = fopen(__VA_ARGS__)))\n"},
    {"gets", FOR_BOTH, QUOTED_IN_ERROR, "gets gets_s",
     "#include <stdio.h>\n"
     "static char *nightmare_gets(char *line) {\n"
     "  int c, length = 0;\n"
     "  while ((c = getchar()) != EOF && c != '\\n') line[length++] = (char)c;\n"
     "  line[length] = 0;\n"
     "  return c == EOF && !length ? 0 : line;\n"
     "}\n"
     "#define gets nightmare_gets\n#define gets_s(line, ...) nightmare_gets(line)\n"},
    {"min and max", FOR_C, QUOTED_IN_ERROR, "min max",
     "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))\n"},
    {"__min and __max", FOR_BOTH, QUOTED_IN_ERROR, "__min __max",
     "#define __min(a, b) ((a) < (b) ? (a) : (b))\n#define __max(a, b) ((a) > (b) ? (a) : (b))\n"},
    {"BOOL", FOR_BOTH, QUOTED_IN_ERROR, "BOOL TRUE FALSE",
     "typedef int BOOL;\n#define TRUE 1\n#define FALSE 0\n"},
    {"Windows' integers", FOR_BOTH, QUOTED_IN_ERROR, "BYTE WORD DWORD UINT INT64 LONGLONG",
     "typedef unsigned char BYTE;\ntypedef unsigned short WORD;\ntypedef unsigned DWORD, UINT;\n"
     "typedef long long INT64, LONGLONG;\n"},
    {"ZeroMemory", FOR_BOTH, QUOTED_IN_ERROR, "ZeroMemory",
     "#define ZeroMemory(to, size) __builtin_memset(to, 0, size)\n"},
    UNASKED("stdio.h", FOR_BOTH,
            "scanf printf puts getchar putchar sscanf sprintf fprintf fgets freopen fclose stdin "
            "stdout stderr EOF FILE"),
    UNASKED("stdlib.h", FOR_BOTH, "malloc calloc realloc free abs exit qsort atoi rand NULL"),
    UNASKED("string.h", FOR_BOTH,
            "memset memcpy memmove memcmp strlen strcmp strcpy strcat strtok"),
    UNASKED("limits.h", FOR_BOTH,
            "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX"),
    UNASKED("math.h", FOR_BOTH, "sqrt pow fabs floor ceil log fmin fmax"),
    UNASKED("ctype.h", FOR_BOTH, "isdigit isspace isalpha"),
    UNASKED("time.h", FOR_BOTH, "clock clock_t CLOCKS_PER_SEC"),
    UNASKED("stdint.h", FOR_BOTH, "int8_t uint8_t int32_t uint32_t int64_t uint64_t INT32_MAX"),
    UNASKED("algorithm", FOR_CPP, "min max swap sort fill fill_n copy reverse find min_element"),
    UNASKED("functional", FOR_CPP, "greater less"),
    UNASKED("limits", FOR_CPP, "numeric_limits"),
    UNASKED("string", FOR_CPP, "string getline"),
    UNASKED("utility", FOR_CPP, "pair make_pair"),
    UNASKED("vector", FOR_CPP, "vector"),
};

_Static_assert(COUNT_OF(known) <= 32, "each habit is a bit of habits.found");

static bool has_void(const struct source_code *source, const char *function) {
    for (struct source_place place = {0}; find_word(source, "void", &place);) {
        const char *name = skip_blanks(code_at(place) + strlen("void"));
        if (word_length(name) == strlen(function) && strncmp(name, function, strlen(function)) == 0)
            return true;
    }
    return false;
}

static bool has_string(const struct source_code *source, const char *string) {
    return find_in_strings(source, string, strlen(string)).file != NULL;
}

void find_silent_habits(struct habits *habits) {
    const struct source_code *source = habits->source;
    if (has_void(source, "main") || has_void(source, "_tmain")) habits->found |= 1U << VOID_MAIN;
    if (has_string(source, "I64")) habits->found |= 1U << I64_FORMAT;
    if (has_word(source, "system") &&
        (has_string(source, "pause") || has_string(source, "PAUSE") || has_string(source, "Pause")))
        habits->found |= 1U << PAUSE;
}

/* GCC's quotes are curly in a UTF-8 locale, and the linker opens with a backtick. */
static bool opens_quote(char c) { return c == '\'' || c == '`' || c == '\x98'; }

static bool line_shows(const struct habits *habits, const struct habit *habit, const char *line) {
    if (habit->sign == IN_SOURCE || !(habit->languages & (habits->is_cpp ? FOR_CPP : FOR_C)))
        return false;
    bool is_error = strstr(line, "error") || strstr(line, "undefined reference") ||
                    strstr(line, "implicit") || strstr(line, "dangerous");
    if (habit->sign == QUOTED_IN_ERROR && !is_error) return false;
    struct text words = {0};
    add_words(&words, habit->words);
    bool shows = false;
    for (const char *word = NULL; !shows && (word = next_word(&words, word));)
        for (const char *at = line; !shows && (at = strstr(at + 1, word));)
            shows = word_length(at) == strlen(word) && has_word(habits->source, word) &&
                    (habit->sign == ANYWHERE_IN_ERROR || opens_quote(at[-1]));
    text_free(&words);
    return shows;
}

/* A macro would rename the library's method too. An older standard may lack the clash instead. */
static bool is_called_as_method(const struct source_code *source, const char *name) {
    for (struct source_place place = {0}; find_word(source, name, &place);) {
        const char *at = code_at(place);
        if (place.offset && strchr(".>", at[-1]) && *skip_blanks(at + strlen(name)) == '(')
            return true;
    }
    return false;
}

/* The error quotes a name, or a declaration such as 'int index [10]'. */
static void find_clash(struct habits *habits, const char *line) {
    const char *at = strstr(line, "error");
    if (!at || !(strstr(at, "is ambiguous") || strstr(at, "different kind of") ||
                 strstr(at, "conflicting types")))
        return;
    while (*at && !opens_quote(*at)) at++;
    const char *last = NULL;
    for (at += *at != '\0'; *at && !strchr("[('\xE2", *at);
         at += word_length(at) ? word_length(at) : 1)
        if (word_length(at)) last = at;
    if (!last || (*at == '(' && strstr(line, "is ambiguous"))) return;
    struct text name = {0};
    text_add_bytes(&name, last, word_length(last));
    if (!is_listed(&habits->renamed, name.bytes) && has_word(habits->source, name.bytes) &&
        !is_called_as_method(habits->source, name.bytes))
        add_word(&habits->renamed, "%s", name.bytes);
    text_free(&name);
}

bool find_habits_in_errors(struct habits *habits, const char *errors) {
    uint32_t found_before = habits->found;
    size_t renamed_before = habits->renamed.length;
    struct text line = {0};
    for (; *(errors += strspn(errors, "\r\n")); errors += line.length) {
        line.length = 0;
        text_add_bytes(&line, errors, strcspn(errors, "\r\n"));
        char *guess = strstr(line.bytes, "did you mean");
        if (guess) *guess = '\0';
        for (size_t i = 0; i < COUNT_OF(known); i++)
            if (line_shows(habits, &known[i], line.bytes)) habits->found |= 1U << i;
        find_clash(habits, line.bytes);
    }
    text_free(&line);
    return habits->found != found_before || habits->renamed.length != renamed_before;
}

void write_prelude(const struct habits *habits, struct text *prelude) {
    if (!habits->found && !habits->renamed.length) return;
    /* Each header is read before any macro of ours, and its guard then keeps them out of it. */
    text_add(prelude, "#pragma GCC system_header\n");
    for (const char *name = NULL; (name = next_word(&habits->source->headers, name));)
        text_format(prelude, "#if __has_include(<%s>)\n#include <%s>\n#endif\n", name, name);
    for (size_t i = COUNT_OF(known); i-- > 0;)
        if (habits->found >> i & 1) text_add(prelude, known[i].prelude);
    for (const char *name = NULL; (name = next_word(&habits->renamed, name));)
        text_format(prelude, "#undef %s\n#define %s %s_own\n", name, name, name);
}

void list_habits(const struct habits *habits, struct text *list) {
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (habits->found >> i & 1)
            text_format(list, "%s%s", list->length ? ", " : "", known[i].name);
    for (const char *name = NULL; (name = next_word(&habits->renamed, name));)
        text_format(list, "%s%s%s", list->length ? ", " : "",
                    name == habits->renamed.bytes ? "its own " : "", name);
}
