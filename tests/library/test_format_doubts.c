/* Text that the reader drops or reorders, and that could change an answer, is honoured or named. */
#include "transcript_examples.h"

#define MAZE "S../..E "
#define ROWS "[[2,1,1],[1,1,3]]"
#define BRACED "{{2,1,1},{1,1,3}}"

static void a_declared_size_agrees_with_the_list(void **state) {
    (void)state;
    static const struct example examples[] = {
        {"int a[2][3] = {2,1,1,\n1,1,3};", MAZE},
        {"int a[3*2] = {2,1,1,\n1,1,3};", MAZE},
        {"int a[1][3] = {2,1,3};", "S.E "},
        {"int a[9][2][3] = {" BRACED "};", MAZE},
        {"char m[2][40] = {\"S..\", \"..E\"};", MAZE},
        {"maps[1] = " ROWS, MAZE},
        {"{\"rows\": 2, \"cols\": 3, \"name\": \"a [b]\", \"grid\": " ROWS "}", MAZE},
        {"int a[9][9] = " BRACED ";",
         "W1:7 (this declares 9 x 9 cells, but the list has 2 x 3~) " MAZE},
        {"int a[2][3] = {2,1,1, 1,1,3};", "1:7 case 1: expected rows~"},
        {"int a[H][W] = {2,1,1, 1,1,3};", "1:7 case 1: expected rows~"},
        {"int a[W*H] = {2,1,1, 1,1,3};", "1:7 case 1: expected rows~"},
        {"int a[2][4] = {2,1,1,\n1,1,3};", "1:7 case 1: this declares 2 x 4~"},
        {"int a[3][2] = " BRACED ";", "1:7 case 1: this declares 3 x 2~"},
        {"let a: [[u8; 2]; 3] = " ROWS ";", "1:14 case 1: this declares 3 x 2~"},
        {"var a = new int[3, 2] " BRACED ";", "1:17 case 1: this declares 3 x 2~"},
        {"{\"width\":3,\"data\":[2,1,1,1,1,3]}", "1:3 case 1: expected rows~"},
        {"{\"data\":[2,1,1,1,1,3], \"height\" : 2}", "1:24 case 1: expected rows~"},
        {"array([2,1,1,1,1,3], shape=(2, 3))", "1:22 case 1: expected rows~"},
    };
    CHECK(examples, .content = CELLS, .quotes_warnings = true);
}

static void code_that_is_not_run_is_named(void **state) {
    (void)state;
    static const struct example examples[] = {
        {"self.m = torch.tensor(" ROWS ", device='cuda:0')", MAZE},
        {"auto m = std::vector<std::vector<int>>" BRACED ";", MAZE},
        {"m = json.loads('" ROWS "')", MAZE},
        {"[[2,1,1], # if 0 then a wall\n[1,1,3]]", MAZE},
        {"[\"S..\\r\\n\", \"..E\\n\"]", MAZE},
        {"np.flipud(" ROWS ")", "W1:1 (ignored 'np.flipud('~) " MAZE},
        {"m = list(reversed(" ROWS "))", "W1:10 (ignored 'reversed('~) " MAZE},
        {"m = 1 - np.array(" ROWS ")", "W1:5 (ignored '1 - np.array('~) " MAZE},
        {"m = not " ROWS, "W1:5 (ignored 'not'~) " MAZE},
        {"m -= " ROWS, "W1:1 (ignored 'm -='~) " MAZE},
        {"np.array(" ROWS " * 2)", "W1:28 (ignored '* 2)', and read the list as it stands) " MAZE},
        {"A = [2 1 1; 1 1 3]'", "W1:19 (ignored '''~) " MAZE},
        {"{\"timer\": 3, \"grid\": " ROWS "}", "W1:3 (ignored 'timer'~) " MAZE},
        {"m = flip(m)\n" ROWS, "W1:1 (~'m = flip(m)' may be code) " MAZE},
        {"#if 0\n" BRACED, "W1:1 (~'#if 0' may be code) " MAZE},
        {"{{2,1,1},\n#ifdef A\n{1,1,3}\n#endif\n}", "W2:1 (ignored '#ifdef A'~) " MAZE},
        {"{{2,1,1},\n # if 0\n{1,1,3}\n#endif\n}", "2:2 case 1: ~preprocessor~"},
        {"{{2,1,1},\n#else\n{1,1,3}\n#endif\n}", "2:1 case 1: ~preprocessor~"},
        {"[\"S..\\n..E\"]", "1:3 case 1: expected one row in each string~"},
        {"[\"S.\\x2E\", \"..E\"]", "1:6 case 1: ~an escape sequence~"},
    };
    CHECK(examples, .content = CELLS, .quotes_warnings = true);
}

static void a_title_eats_no_row(void **state) {
    (void)state;
    static const struct example examples[] = {
        {"211\n113\n\n\xE5\x87\xBA\xE5\x8F\xA3\n111\n203\n", MAZE "W4:1 .../S#E "},
        {"211\n113\n\nOutput room\n111\n203\n", MAZE "W4:1 .../S#E "},
        {"211\n113\nOutput room\n111\n203\n", MAZE "W3:1 .../S#E "},
        {"211\n113\n\n211\n113\n\nOutputs\n111\n203\n", MAZE MAZE "W7:1 .../S#E "},
        {"211\n113\n\n211\n113\n\nOutput\n3\n3\n", MAZE MAZE "W7:1 "},
        {"211\n113\nOutput\n3\n\n211\n113\n", MAZE "W3:1 " MAZE},
        {"; 1\n\nS..\n..E\n\n;2\nS..\n..E\n", "W1:3 " MAZE "W6:2 " MAZE},
        {"S..\n..E\n; 1\n\nS..\n..E\n; 2 easy\n", MAZE "W3:3 " MAZE "W7:3 "},
        {"; 1\n2 1 1\n1 1 3\n", "W1:3 " MAZE},
        {"2;1;1\n1;1;3\n;1\n", "3:1 case 1: expected a value, found an empty cell"},
        {"S..\n;..E\n", "2:1 case 1: expected a value, found an empty cell"},
    };
    CHECK(examples, .content = CELLS);
}

static void decimal_commas_make_no_columns(void **state) {
    (void)state;
    static const struct example examples[] = {
        {"2,0\t1,0\t1,0\n1,0\t1,0\t3,0\n", "1:2 case 1: ~decimal commas~"},
        {"2\t1\t1\n1\t1,5\t3\n", "2:4 case 1: ~decimal commas~"},
        {"2\t1\t1,1\n1\t1\t1\t3\n", "1:6 case 1: ~decimal commas~"},
        {"\"2,0\",\"1,0\"\n\"1,0\",\"3,0\"\n", "1:3 case 1: ~decimal commas~"},
        {"2,1,\"1,1\"\n1,1,1,3\n", "1:7 case 1: ~decimal commas~"},
        {"2,00e+00 1,00e+00\n1,00e+00 3,00e+00\n", "1:2 case 1: ~decimal commas~"},
        {"2,1;1,1\n1,1;3,1\n", "1:2 case 1: ~decimal commas~", "map.csv"},
        {"2,1;1,1\n1,1;3,1\n", "W1:5 ~2:2 case 1: ~decimal commas~"},
        {"2,1 1\n1 1 3\n", "W1:2 " MAZE},
        {"\"2,1,1\"\n\"1,1,3\"\n", MAZE},
        {"2, 1, 1\n1,1, 3\n", MAZE},
    };
    CHECK(examples, .content = CELLS);
}

static void an_empty_row_is_named_whatever_the_source(void **state) {
    (void)state;
    static const struct example examples[] = {{"..#\n\n#..\n", "W2:1 ..# #.. ", "map"},
                                              {"..#\n\n#..\n", "..# W2:1 #.. "},
                                              {"..#\n\n#.\n", "..# #. "}};
    CHECK(examples, .content = CELLS, .ignored = NM_IGNORE_START | NM_IGNORE_EXITS);
}

static void prose_swaps_no_axes(void **state) {
    (void)state;
    static const struct example examples[] = {
        {"# y down, x right\n3 0\n", "W1:1 3,0 "},
        {"# R = reset, C = charger\n3 0\n", "W1:1 3,0 "},
        {"// y is the row, x is the column\n3,0\n", "W1:1 3,0 "},
        {"# y and x count from the top left\n3 0\n", "W1:1 3,0 "},
        {"# x right, y down\n3 0\n", "3,0 "},
        {"# rows come first\n3 0\n", "W1:1 3,0 "},
        {"# row col\n# x right, y down\n3 0\n", "0,3 "},
        {"# resets: row, col\n3 0\n", "0,3 "},
        {"# row index, col index\n3 0\n", "0,3 "},
        {"# row (y), col (x)\n3 0\n", "0,3 "},
        {"# y x from the top left\n3 0\n", "W1:1 0,3 "},
    };
    CHECK(examples, .content = POINTS);
}

static void unread_names_that_matter_are_told(void **state) {
    (void)state;
    static const struct example queries[] = {
        {"tx,ty,ex,ey\n0,0,7,0\n", "W1:1 (took the first point as the start...) 0,0 7,0 "},
        {"tx,ty,px,py\n0,0,7,0\n", "W1:1 (took the first point as the goal...) 7,0 0,0 "},
        {"tx,ty,sx,sy\n0,0,7,0\n", "7,0 0,0 "},
        {"ex,ey,sx,sy\n0,0,7,0\n", "7,0 0,0 "},
        {"sx,sy,x,y\n0,0,7,0\n", "0,0 7,0 "},
        {"sx,sy,gx,gy,start timer (min)\n0,0,7,0,1\n", "W1:13 (...start_timer) 0,0 7,0 "},
        {"Battery,sx,sy,gx,gy\n1,0,0,7,0\n", "W1:1 (ignored the column 'Battery'...) 0,0 7,0 "},
        {"sx sy gx gy start_tmier\n0 0 7 0 1\n", "W1:13 (...start_timer) 0,0 7,0 "},
        {"sx,sy,gx,gy,optimal,timestamp\n0,0,7,0,1,2\n", "0,0 7,0 "},
        {"sx,sy,gx,gy,start_timer,time\n0,0,7,0,1,2\n", "0,0 7,0 T1 "},
    };
    CHECK(queries, .content = TIMED_QUERIES, .quotes_warnings = true);
    static const struct example cells[] = {
        {"name,x,y\nA,1,1\nTotal,1,1\n", "1,1 W3:1 (skipped the row 'Total'...) "},
        {"x,y,name\n1,1,A\n1,1,Grand total:\n", "1,1 W3:11 (skipped the row 'total'...) "},
        {"name,x,y\nTotal North,1,1\n", "1,1 "},
        {"x (m),y (m)\n1,1\n", "W1:1 (read the coordinates as cells...) 1,1 "},
        {"x_px,y_px,height (ft)\n1,1,9\n", "1,1 "},
    };
    CHECK(cells, .content = POINTS, .quotes_warnings = true);
    static const struct example metres[] = {
        {"row,col\n1,2\n", "W1:5 2,1 "},
        {"x (px),y (px)\n1,2\n", "W1:1 1,2 "},
        {"x_ft,y_ft\n1,2\n", "W1:1 1,2 "},
        {"# in pixels\nx,y\n1,2\n", "W1:6 1,2 "},
        {"# x y in feet\n1 2\n", "W1:10 1,2 "},
        {"# from pixels\nx (m),y (m)\n1,2\n", "1,2 "},
        {"px,py\n1,2\n", "1,2 "},
        {"x in m,y in m\n1,2\n", "1,2 "},
    };
    CHECK(metres, .content = DECIMAL_POINTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declared_size_agrees_with_the_list),
        cmocka_unit_test(code_that_is_not_run_is_named),
        cmocka_unit_test(a_title_eats_no_row),
        cmocka_unit_test(prose_swaps_no_axes),
        cmocka_unit_test(unread_names_that_matter_are_told),
        cmocka_unit_test(decimal_commas_make_no_columns),
        cmocka_unit_test(an_empty_row_is_named_whatever_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
