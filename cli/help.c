#include "options.h"
#include "output.h"

static const char overview[] =
    "Finds the fastest way out of a grid maze when a timer runs down with each move\n"
    "and some cells reset it.\n"
    "\n"
    "Usage:\n"
    "  nightmare [solve] [FILE...]   the fewest minutes for each maze, or -1\n"
    "  nightmare show [FILE]         draw the route, or why there is none\n"
    "  nightmare query MAP QUERIES   many start/goal pairs on one map\n"
    "  nightmare stress SOURCE       find a small maze on which your program fails\n"
    "  nightmare gen                 make mazes, or a test set with answers\n"
    "  nightmare validate [FILE]     check an input against a judge's limits\n"
    "  nightmare COMMAND --help      a command's options and examples\n"
    "  nightmare --version\n"
    "\n"
    "Cells are 0 wall, 1 floor, 2 start, 3 exit, 4 reset; or, drawn, # . S E R.\n"
    "Coordinates are column,row from 0 at the top left.\n"
    "Exit status: 0 fine (-1 is an answer), 1 a fault was found, 2 an error.\n"
    "\n";

#define MAZE_OPTIONS                                                                               \
    "  --timer N|none     the full timer (default 6)\n"                                            \
    "  --start-timer N    the timer at the start (default full)\n"                                 \
    "  --allow-zero       arriving with 0 left is fine, as with a fuel tank\n"                     \
    "  --format NAME      hdu, luogu, grid, drawing or movingai (default: detect)\n"               \
    "  --resets FILE      more resets, an 'x y' pair a line\n"                                     \
    "  --open CHARS       the walkable characters of a Moving AI map (default .GS)\n"

#define END_OPTIONS                                                                                \
    "  --start X,Y        in place of the maze's start\n"                                          \
    "  --exit X,Y         in place of the maze's exits; may repeat\n"

#define JUDGE_OPTION                                                                               \
    "  --judge hdu|luogu  hdu: many cases up to 8x8 (default); luogu: one up to 9x9\n"

static const char *const pages[COMMAND_COUNT] = {
    [SOLVE] =
        "Usage: nightmare [solve] [OPTIONS] [FILE...]\n"
        "Prints one answer a line. With no FILE, or -, reads stdin.\n\n" MAZE_OPTIONS END_OPTIONS
        "  --json             JSON Lines, with the route or why there is none\n"
        "\nExamples:\n"
        "  nightmare cases.in\n"
        "  echo 'S..R..E' | nightmare --timer 4 --json\n"
        "  nightmare city.map --start 3,5 --exit 90,41 --timer 32 --resets fuel.txt\n",
    [QUERY] = "Usage: nightmare query [OPTIONS] MAP QUERIES\n"
              "Prints one answer a query. QUERIES is a Moving AI .scen file, or has\n"
              "'sx sy gx gy' on each line. Either file may be - for stdin.\n\n" MAZE_OPTIONS
              "  --json             JSON Lines, with routes\n"
              "  --explain          JSON that also says why there is no route\n"
              "  --jobs N           threads (default: all cores)\n"
              "  --index-memory N   MiB that the index may hold (default 4096)\n"
              "\nExamples:\n"
              "  nightmare query city.map trips.txt --timer 32 --resets fuel.txt\n"
              "  nightmare query city.map city.map.scen --timer none\n",
    [SHOW] = "Usage: nightmare show [OPTIONS] [FILE]\n"
             "Draws each maze with its route, or with the cells that can be reached.\n\n"
             "  --case N           only that case (default for a picture: 1)\n"
             "  -o FILE            write a picture, .svg or .png\n" MAZE_OPTIONS END_OPTIONS
             "\nExamples:\n"
             "  nightmare show maze.txt\n"
             "  nightmare show cases.in --case 3 -o route.svg\n",
    [STRESS] =
        "Usage: nightmare stress [OPTIONS] (SOURCE | -- COMMAND...)\n"
        "Runs a solution on hard mazes, and shrinks the first input it gets wrong.\n"
        "SOURCE is C or C++. This is no sandbox: run only programs you trust.\n\n" JUDGE_OPTION
        "  --seed N           repeat an earlier search (default: a new seed)\n"
        "  --duration S       seconds to search (default 10)\n"
        "  --time-limit S     seconds a run may take (default 1)\n"
        "  --save DIR         where failing-N.in and failing-N.ans go (default .)\n"
        "\nExamples:\n"
        "  nightmare stress solution.cpp\n"
        "  nightmare stress --judge luogu -- python3 solution.py\n",
    [GEN] =
        "Usage: nightmare gen [OPTIONS]\n"
        "       nightmare gen --pack DIR [--layout kattis|oj]\n"
        "Prints mazes, or writes a test set with answers. It overwrites nothing.\n\n" JUDGE_OPTION
        "  --seed N           the same seed gives the same mazes\n"
        "  --count N          how many (default 10 for hdu, 1 for luogu)\n"
        "  --size ROWSxCOLS   one size (default: many)\n"
        "  --kind KIND        mixed (default), random, detour, revisit, long, heavy,\n"
        "                     zero-left, one-left or sealed\n"
        "  --pack DIR         write a test set\n"
        "  --layout NAME      kattis (default) or oj, for online-judge-tools\n"
        "\nExamples:\n"
        "  nightmare gen --kind long --count 1 | nightmare show\n"
        "  nightmare gen --pack problem --layout kattis\n",
    [VALIDATE] = "Usage: nightmare validate [OPTIONS] [FILE]\n"
                 "Checks that an input is one the judge could give.\n\n" JUDGE_OPTION
                 "  --strict           untidy whitespace is an error, not a warning\n"
                 "  --kattis           exit 42 for valid and 43 for invalid, not 0 and 1\n"
                 "\nExamples:\n"
                 "  nightmare validate --strict secret.in\n",
};

void print_help(const struct options *options) {
    if (!options->named_command) text_add(&results, overview);
    text_add(&results, pages[options->command]);
}
