#include "commands/gen/kattis.h"

/* The identifier comes from the seed's stream, so that the same seed gives the same package. */
static void write_metadata(struct text *text, struct generator *generator) {
    text_add(text, "name: Nightmare\nuuid: ");
    for (const char *at = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"; *at; at++)
        text_add_bytes(
            text, *at == 'x' ? &"0123456789abcdef"[random_below(&generator->random, 16)] : at, 1);
    text_add(text, "\n# Add your own author, source and license.\n");
}

static void write_statement(struct text *text, struct generator *generator) {
    const struct problem *problem = &generator->problem;
    text_format(
        text,
        "\\problemname{Nightmare}\n\n"
        "You are in a maze of square cells, and carry a timer that shows $%d$.\n"
        "Each minute you move to the cell above, below, left or right of yours, and the timer\n"
        "goes down by $1$. You cannot enter a wall or leave the grid.\n\n"
        "Some cells are resets: when you arrive at one, the timer goes back to $%d$. You may\n"
        "pass any cell, and use any reset, as often as you like. If the timer reaches $0$ you\n"
        "are lost, even if that move brings you to a reset or to the exit.\n\n"
        "How soon can you reach the exit?\n\n"
        "\\section*{Input}\n\n%s"
        "A maze begins with a line that holds its number of rows $n$ and of columns $m$\n"
        "($1 \\le n \\le %d$, $1 \\le m \\le %d$). Then come $n$ lines of $m$ numbers each:\n"
        "$0$ is a wall, $1$ is floor, $2$ is the start, $3$ is the exit and $4$ is a reset.\n"
        "A maze has exactly one start and exactly one exit.\n\n"
        "\\section*{Output}\n\n"
        "%s a line with the fewest minutes in which you can reach the exit,\n"
        "or $-1$ if you cannot.\n",
        problem->timer, problem->timer,
        problem->has_count
            ? "The first line holds the number of mazes $t$ ($1 \\le t \\le 1000$).\n"
            : "The input is one maze.\n",
        problem->largest.rows, problem->largest.columns,
        problem->has_count ? "For each maze, print" : "Print");
}

static void write_constants(struct text *text, const struct problem *problem) {
    text_format(text, "enum { HAS_COUNT = %d, MOST_ROWS = %d, MOST_COLUMNS = %d };\n",
                problem->has_count, problem->largest.rows, problem->largest.columns);
    text_add(text, "enum { WALL, FLOOR, START, EXIT, RESET };\n");
}

static void write_solution(struct text *text, struct generator *generator) {
    text_add(text, "/* Minute by minute, keeps the most time with which each cell can be left. An\n"
                   " * arrival counts only if it has more than any before it. */\n"
                   "#include <stdio.h>\n#include <string.h>\n\n");
    write_constants(text, &generator->problem);
    text_format(text, "enum { TIMER = %d, CELLS = MOST_ROWS * MOST_COLUMNS };\n",
                generator->problem.timer);
    text_add(text, "\n"
                   "static int rows, columns, maze[CELLS];\n"
                   "\n"
                   "static int escape(int start) {\n"
                   "    static int most_left[CELLS], listed_at[CELLS], cells[CELLS], left[CELLS], "
                   "next[CELLS];\n"
                   "    memset(most_left, 0, sizeof most_left);\n"
                   "    memset(listed_at, 0, sizeof listed_at);\n"
                   "    cells[0] = start;\n"
                   "    left[0] = most_left[start] = TIMER;\n"
                   "    for (int minute = 1, count = 1; count > 0; minute++) {\n"
                   "        int found = 0;\n"
                   "        for (int i = 0; i < count; i++)\n"
                   "            for (int way = 0; way < 4 && left[i] > 1; way++) {\n"
                   "                int y = cells[i] / columns + (way == 0) - (way == 1);\n"
                   "                int x = cells[i] % columns + (way == 2) - (way == 3);\n"
                   "                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;\n"
                   "                int cell = y * columns + x;\n"
                   "                int timer = maze[cell] == RESET ? TIMER : left[i] - 1;\n"
                   "                if (maze[cell] == EXIT) return minute;\n"
                   "                if (maze[cell] == WALL || timer <= most_left[cell]) continue;\n"
                   "                most_left[cell] = timer;\n"
                   "                if (listed_at[cell] != minute) next[found++] = cell;\n"
                   "                listed_at[cell] = minute;\n"
                   "            }\n"
                   "        for (count = 0; count < found; count++) {\n"
                   "            cells[count] = next[count];\n"
                   "            left[count] = most_left[next[count]];\n"
                   "        }\n"
                   "    }\n"
                   "    return -1;\n"
                   "}\n"
                   "\n"
                   "int main(void) {\n"
                   "    int count = 1, start = 0;\n"
                   "    if (HAS_COUNT && scanf(\"%d\", &count) != 1) return 1;\n"
                   "    while (count-- > 0 && scanf(\"%d %d\", &rows, &columns) == 2) {\n"
                   "        for (int i = 0; i < rows * columns; i++)\n"
                   "            if (scanf(\"%d\", &maze[i]) == 1 && maze[i] == START) start = i;\n"
                   "        printf(\"%d\\n\", escape(start));\n"
                   "    }\n"
                   "    return 0;\n"
                   "}\n");
}

/* It stands alone, because a contest's machines do not have this program. */
static void write_validator(struct text *text, struct generator *generator) {
    text_add(text,
             "/* Exits with 42 if stdin is exactly as the statement says, and with 43 if not. */\n"
             "#include <stdio.h>\n#include <stdlib.h>\n\n");
    write_constants(text, &generator->problem);
    text_add(text,
             "enum { MOST_MAZES = 1000, VALID = 42, INVALID = 43 };\n"
             "\n"
             "static int line = 1;\n"
             "\n"
             "static void require(int holds, const char *expected) {\n"
             "    if (holds) return;\n"
             "    fprintf(stderr, \"line %d: expected %s\\n\", line, expected);\n"
             "    exit(INVALID);\n"
             "}\n"
             "\n"
             "static int read_number(int least, int most, int end) {\n"
             "    int value = 0, digits = 0, c;\n"
             "    for (; (c = getchar()) >= '0' && c <= '9'; digits++) {\n"
             "        require(digits == 0 || value > 0, \"no leading zero\");\n"
             "        value = 10 * value + (c - '0');\n"
             "        require(value <= most, \"a smaller number\");\n"
             "    }\n"
             "    require(digits > 0 && value >= least, \"a number within its limits\");\n"
             "    require(c == end, end == ' ' ? \"a space\" : \"a line end\");\n"
             "    line += end == '\\n';\n"
             "    return value;\n"
             "}\n"
             "\n"
             "int main(void) {\n"
             "    for (int count = HAS_COUNT ? read_number(1, MOST_MAZES, '\\n') : 1; count > 0; "
             "count--) {\n"
             "        int rows = read_number(1, MOST_ROWS, ' ');\n"
             "        int columns = read_number(1, MOST_COLUMNS, '\\n');\n"
             "        int seen[RESET + 1] = {0};\n"
             "        for (int i = 1; i <= rows * columns; i++)\n"
             "            seen[read_number(WALL, RESET, i % columns ? ' ' : '\\n')]++;\n"
             "        require(seen[START] == 1 && seen[EXIT] == 1, \"one start and one exit before "
             "it\");\n"
             "    }\n"
             "    require(getchar() == EOF, \"the end of the input\");\n"
             "    return VALID;\n"
             "}\n");
}

const struct package_file package_files[PACKAGE_FILE_COUNT] = {
    {"", "problem.yaml", write_metadata},
    {"/problem_statement", "problem.en.tex", write_statement},
    {"/submissions/accepted", "breadth_first.c", write_solution},
    {"/input_validators", "validate.c", write_validator},
};
