#include "transcript_examples.h"

#define NBSP "\xC2\xA0"
#define BOM "\xEF\xBB\xBF"
#define MAP "type octile\nheight 2\nwidth 3\nmap\n"

TEST(each_format_is_detected) {
    static const struct example examples[] = {
        {"2\n2 3\n2 1 0\n0 4 3\n1 2\n3 2\n", "3 1 "},
        {"2 2 3 2 1 0 0 4 3 1 2 3 2", "3 1 "},
        {"1 1 5 2 1 1 1 3\n", "4 "},
        {"0\n", ""},
        {"2 3\n2 1 0\n0 4 3\n\n1 2\n3 2\n", "3 1 "},
        {"2 1 0\n0 4 3\n\n\n3 2\n", "3 1 "},
        {"210\n043\n\n32\n", "3 1 "},
        {"S.#\n#RE\n\nes\n", "3 1 "},
        {"s.e", "2 "},
        {"E . S\n", "2 "},
        {"3 3 2\n1 1 1\n", "1 "},
        {"2 1 1\n", "W1:1 -1 ", NULL, NM_FORMAT_GRID},
        {"2 1\n1 3\n", "2 ", NULL, NM_FORMAT_GRID},
        {"1 2\n2\n2 1\n1 3\n", "2 ", NULL, NM_FORMAT_HDU},
    };
    CHECK(examples, .content = MAZES);
}

TEST(files_as_people_save_and_type_them) {
    static const struct example examples[] = {
        {"\n\n 1\n\t2  3 \n\n2\t\t1 0\f\n0 4\v3", "3 "},
        {"1\n2\n3\n2\n1\n0\n0\n4\n3\n", "3 "},
        {"1\n2 3 2 1 0 0 4 3\n", "3 "},
        {"1\r2 3\r2 1 0\r0 4 3\r", "3 "},
        {"S.#\r\n#RE\r\n\r\nSE\r\n\x1A", "3 1 "},
        {"1\n1 2\n2 3\x1A\r\n", "1 "},
        {BOM "1\n1" NBSP "2\n2\xE3\x80\x80\xEF\xBC\x93\n", "1 "},
        {"1\n1\xA0"
         "2\n\xA3\xB2\xA1\xA1\xA3\xB3\n",
         "1 "},
        {"1,,\n2,3,\n2,1,0\n0,4,3\n,,\n", "3 "},
        {"\"2\";\"1\";\"0\";\"\"\n0; 4; 3;\n", "3 "},
        {"S,.,#\n#,R,E\n,,\nS,E,\n", "3 1 "},
        {"1\n2 3\n210\n0 4 3\n", "3 "},
        {"2 2\n20\n03\n", "-1 "},
        {"Sample Input\n1\n1 2\n2 3\n", "W1:1 1 "},
        {"\xE8\xBE\x93\xE5\x85\xA5\xE6\xA0\xB7\xE4\xBE\x8B #1\n1 2\n2 3\n", "W1:1 1 "},
        {"\xCA\xE4\xC8\xEB\xD1\xF9\xC0\xFD #1\r\n\r\n1 2\r\n2 3\r\n", "W1:1 1 "},
        {"HDU 1072\n1\n1 2\n2 3\n", "W1:1 1 "},
        {"Resets\n1\n1 2\n2 3\n", "W1:1 1 "},
        {",,The 6\" maze\n2,1,3\n1,1,1\n", "W1:3 2 "},
        {"Level 1\nS.E\n", "W1:1 2 "},
        {"Escape\nS.E\n", "W1:1 2 "},
        {"Type A maze\nS.E\n", "W1:1 2 "},
        {"P2802 \xE5\x9B\x9E\xE5\xAE\xB6\n1 2\n2 3\n", "W1:1 1 "},
        {"\xE4\xBE\x8B"
         "1\n1 2\n2 3\n",
         "W1:1 1 "},
        {"2\t1\t\t3\n0\t0\t\t0\n", "W1:5 2 "},
        {"\t\t2\t1\t3\t\t\n\t\t0\t0\t0\n", "2 "},
        {"1\n2 3\n2 1\n0 0 4 3\n", "W3:1 3 "},
        {"1\n1 2\n2 1\n", "W2:1 -1 "},
    };
    CHECK(examples, .content = MAZES);
}

TEST(utf16_in_both_byte_orders) {
    static const uint16_t units[] = {0xFEFF, 0x8F93, 0xD83D, 0xDE00, '\r',   '\n', '1',
                                     0x3000, '2',    '\r',   '\n',   0xFF12, 0xA0, '3'};
    for (size_t high = 0; high < 2; high++) {
        uint8_t bytes[sizeof units + 1];
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            bytes[2 * i + high] = (uint8_t)(units[i] >> 8);
            bytes[2 * i + 1 - high] = (uint8_t)units[i];
        }
        bytes[sizeof units] = 0x1A;
        check_reading((struct reading){bytes, sizeof units}, "W1:1 1 ");
        check_reading((struct reading){bytes, sizeof bytes}, "W1:1 1 ");
        check_reading((struct reading){bytes, sizeof units - 1},
                      "W1:1 3:3 case 1: expected a cell from 0 to 4, found '<U+FFFD>'...");
    }
}

TEST(one_long_row_of_digits_is_no_count) {
    static char row[40000];
    memset(row, '1', sizeof row);
    row[0] = '2';
    row[2] = '3';
    char *transcript = transcribe((struct reading){row, sizeof row});
    assert_string_equal(transcript, "2 ");
    free(transcript);
}

TEST(narrow_grids) {
    static const struct example examples[] = {
        {"2,1\n1,3\n", "2 ", "maze.csv"},
        {"2\t1\n1\t3\n", "2 ", "MAZE.TSV"},
        {"2\n1\n3\n", "2 ", "maze.Csv"},
        {"21\n13\n", "2 ", "maze.csv"},
        {"2,2\n2,1\n1,3\n", "2 ", "luogu.csv"},
        {"1,4\n2,1\n1,3\n",
         "1:1 case 1: expected one format, found text that is valid both as grid and as luogu "
         "[suggests]",
         "both.csv"},
        {"2 1\n1 3\n", "1:1 case 1: expected a start (2) in this maze, found none; this may be a "
                       "grid with no size line [suggests]"},
        {"2 1 3\n", "2:1 case 1: expected cell 1 of 3, found the end of the file; this may be a "
                    "grid with no size line [suggests]"},
    };
    CHECK(examples, .content = MAZES);
}

TEST(bad_input_names_place_and_cause) {
    static const struct example examples[] = {
        {"", "1:1 case 1: expected a maze, found an empty file"},
        {"", "1:1 case 1: expected the number of cases, found an empty file", NULL, NM_FORMAT_HDU},
        {" \n", "2:1 case 1: expected a maze, found the end of the file"},
        {"2\n1 2\n2 3\n",
         "1 4:1 case 2: expected a size, as the count is 2, found the end of the file"},
        {"2\n1 2\n2 3\n1 3\n2 1",
         "1 5:4 case 2: expected cell 3 of 3, found the end of the file..."},
        {"1\n1 2\n2 3\n7\n",
         "1 4:1 case 2: expected the end of the file, as the count is 1, found '7'"},
        {"1\n1 3\n2 5 3\n", "3:3 case 1: expected a cell from 0 to 4, found '5'"},
        {"1\n1 3\n2 -1 3\n", "3:3 case 1: expected a cell from 0 to 4, found '-1'"},
        {"1\n1 3\n2 13\n", "3:3 case 1: expected a cell from 0 to 4, found '13'"},
        {"1\n1 3\n2 \x1B[m 3\n", "3:3 case 1: expected a cell from 0 to 4, found '\\x1B'"},
        {"1\n1 3\n" NBSP "2 \xC3\xA9 3\n",
         "3:4 case 1: expected a cell from 0 to 4, found '<U+00E9>'"},
        {"1\n2 3\n21\n1 1 1 3\n", "3:1 case 1: expected a cell from 0 to 4, found '21'; a row "
                                  "without spaces must be 3 long"},
        {"1\n0 3\n", "2:1 case 1: expected the number of rows, from 1 to 268435456, found '0'"},
        {"1\n3 18446744073709551617\n", "2:3 case 1: expected the number of columns..."},
        {"-1\n", "1:1 case 1: expected the number of cases, found '-1'"},
        {"99999999999999999999\n1 2\n2 3\n",
         "1:1 case 1: expected the number of cases, found '99999999999999999999'"},
        {"16384 16385\n",
         "1:1 case 1: expected at most 268435456 cells, found a size of 16384 x 16385"},
        {"1\n1 3\n2 2 3\n",
         "3:3 case 1: expected one start, found a second (the first is at line 3, column 1)"},
        {"2\n2 3\n2 1\n1 1 3\n5 1\n", "5:1 case 1: expected a cell from 0 to 4, found '5'; line 3 "
                                      "is a short row, with 2 of 3 cells"},
        {"2\n2 3\n2 1\n1 3 1\n1 2\n2 3\n", "W3:1 1 7:1 case 2: expected cell 2 of 4, found the end "
                                           "of the file; line 3 is a short row, with 2 of 3 cells"},
        {"1\n1 3\n2,,3\n", "3:3 case 1: expected a value, found an empty cell"},
        {"2\t\t3\n1\t1\t1\n", "1:3 case 1: expected a value, found an empty cell", "a.tsv"},
        {",2,3\n1,1,1\n", "1:1 case 1: expected a value, found an empty cell"},
        {"\"2,1,3\n1,1,1\n", "1:7 case 1: expected a closing quote, found none"},
        {"1 2\n2 3\n\x1A"
         "1 2\n2 3\n",
         "1 3:2 case 2: expected the end of the file after Ctrl-Z, found more text"},
        {"2 1 3\n1 1\n",
         "2:1 case 1: expected a row of 3 cells, as on line 1, found a short row of 2"},
        {"213\n1111\n", "2:1 case 1: expected a row of 3 cells, as on line 1, found a longer one"},
        {"2 1 7\n1 1 3\n", "1:5 case 1: expected a cell from 0 to 4, found '7'"},
        {"2 x 1\n1 1 3\n", "1:3 case 1: expected a cell from 0 to 4, found 'x'"},
        {"#DIV/0!,1,0\n2,1,3\n", "1:1 case 1: expected a cell from 0 to 4, found '#DIV/0!'"},
        {"#S.x#\n#..E#\n", "1:4 case 1: expected a cell (# . S E R), found 'x'"},
        {"#S  E#\n", "1:1 case 1: expected a cell (# . S E R), found '#S'; put spaces between all "
                     "of a row's cells or none, unless a legend names the space as a cell"},
        {"One\nTwo\n1 2\n2 3\n", "1:1 case 1: expected a cell (# . S E R), found 'O'"},
        {"S.E\n\n..E\n",
         "2 3:1 case 2: expected a start (S) in this maze, found none below the empty row..."},
    };
    CHECK(examples, .content = MAZES);
    check_reading((struct reading){"1\0\n\0", 4},
                  "1:1 case 1: expected the number of cases, found '1\\x00'; this is a binary "
                  "file, or UTF-16 with no byte-order mark");
}

TEST(moving_ai_maps) {
    static const struct example examples[] = {
        {MAP ".GS\n@OT\n", "2x3 "},
        {"type octile\r\nwidth 3\r\nheight 1\r\n\r\nmap\r\n..W", "1x3 "},
        {"Town\n" MAP "...\n...\n\n", "W1:1 2x3 "},
        {"type octile\nheight 2\nmap\n", "3:1 case 1: expected 'width', found 'map'"},
        {"type hex\n", "1:6 case 1: expected the map type 'octile', found 'hex'"},
        {MAP "...\n.x.\n", "6:2 case 1: expected a map character (. G S @ O T W), found 'x'"},
        {MAP "...\n..\n", "6:1 case 1: expected a row of 3 cells, found a short row of 2"},
        {MAP "....\n", "5:1 case 1: expected a row of 3 cells, found a longer one"},
        {MAP "...\n", "6:1 case 1: expected row 2 of 2, found the end of the file"},
        {MAP "...\n...\n...\n",
         "2x3 7:1 case 2: expected the end of the file after 2 rows, found '...'"},
        {"type octile\nheight 99999\nwidth 99999\n", "3:1 case 1: expected at most 268435456 ..."},
        {"S.S\n...\n", "2x3 "},
    };
    CHECK(examples, .ignored = NM_IGNORE_START | NM_IGNORE_EXITS);
}

/* Gives its text, and then fails, as a pipe that would block stands for here. */
static ptrdiff_t read_then_fail(void *context, void *buffer, size_t capacity) {
    const char **text = context;
    size_t count = strlen(*text) < capacity ? strlen(*text) : capacity;
    memcpy(buffer, *text, count);
    *text += count;
    return count ? (ptrdiff_t)count : -1;
}

TEST(a_whole_case_needs_no_further_read) {
    static const char *const texts[] = {"2\n1 2\n2 3\n",     "2\r1 2\r2 3\r", "1 2\n2 3\n",
                                        "100\n1 2\n23\n",    "SE\n\n",        "2 3 1\n1 1 1\n\n",
                                        "Title\n1 2\n2 3\n", "9 1 2 2 3 "};
    nm_solver *solver = solver_wanting(0);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *text = texts[i];
        nm_reader *reader;
        int64_t minutes[4];
        size_t count;
        assert_int_equal(nm_reader_new(read_then_fail, (void *)&text, &reader), NM_OK);
        assert_int_equal(nm_solve_batch(solver, reader, NULL, minutes, 4, &count), NM_OK);
        assert_true(count == 1 && minutes[0] == 1);
        assert_int_equal(nm_solve_batch(solver, reader, NULL, minutes, 4, &count), NM_ERROR_READ);
        nm_reader_free(reader);
    }
    nm_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_is_detected),
        cmocka_unit_test(files_as_people_save_and_type_them),
        cmocka_unit_test(utf16_in_both_byte_orders),
        cmocka_unit_test(one_long_row_of_digits_is_no_count),
        cmocka_unit_test(narrow_grids),
        cmocka_unit_test(bad_input_names_place_and_cause),
        cmocka_unit_test(moving_ai_maps),
        cmocka_unit_test(a_whole_case_needs_no_further_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
