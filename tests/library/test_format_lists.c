#include "transcript_examples.h"

#define BOM "\xEF\xBB\xBF"

TEST(lists_of_points) {
    static const struct example examples[] = {
        {"1 2\r\n\r\n3,4;\n\"5\"\t6", "1,2 3,4 5,6 "},
        {"1 2\n03 4\n268435455 6\n7 8\n9 x\n", "1,2 3,4 268435455,6 7,8 5:3 case 5: expected ..."},
        {"1 2\n3 4\n\x1A\n5 6\n", "1,2 3,4 4:1 case 3: expected the end of the file after ..."},
        {BOM "x,y\n1,2\n", "1,2 "},
        {"Fuel stations\ncol,row\n1,2\n", "W1:1 1,2 "},
        {"", "W1:1 "},
        {"row,col\n1,2\n", "2,1 "},
        {"Stations\n\"Y\";\"X\"\n1;2\n", "W1:1 2,1 "},
        {"y (row),x (col)\n1,2\n", "2,1 "},
        {"line,column\n1,2\n", "2,1 "},
        {"posY,posX\n1,2\n", "2,1 "},
        {"\xD0\xD0,\xC1\xD0\n1,2\n", "2,1 "},
        {"One station to a row: x y\n1,2\n", "W1:1 1,2 "},
        {"City index, 1024 x 1024\n1,2\n", "W1:1 1,2 "},
        {"4,0 # fuel\n1,2\n", "4,0 1,2 "},
        {"Depot north,4,0\n1,2\n", "1:1 case 1: expected an x coordinate..."},
        {"x=4 y=0\n1,2\n", "1:1 case 1: expected an x coordinate..."},
        {"x: 4, y: 0\n1,2\n", "1:1 case 1: expected an x coordinate..."},
        {"# y x\n1 2\n", "2,1 "},
        {"1 x\n", "1:3 case 1: expected a y coordinate, a whole number from 0, found 'x'"},
        {"1 2\n-3 4\n", "1,2 2:1 case 2: expected an x coordinate..."},
        {"1 2\n3\n4\n", "1,2 2:2 case 2: expected a y coordinate, a whole number from 0, found the "
                        "end of the line"},
        {"1 2 3\n", "1:5 case 1: expected the end of the line, found '3'; other columns need a "
                    "header that names x and y"},
        {"1.5 2\n", "1:1 case 1: expected an x coordinate..."},
    };
    CHECK(examples, .content = POINTS);
}

#define TEN "abcdefghij"
#define LONG_NAME TEN TEN TEN TEN TEN TEN TEN

TEST(lists_of_queries) {
    static const struct example examples[] = {
        {"sx,sy,gx,gy\n1,2,3,4\n", "1,2 3,4 "},
        {"start x\tstart y\tgoal x\tgoal y\n1\t2\t3\t4\n", "1,2 3,4 "},
        {"version 1\n0\tmaps/old.map\t10\t8\t1\t2\t1\t2\t0\r\n\r\n", "1,2 1,2 "},
        {"version 1.0\n3 my maps/town 2.map 10 8 1 2 3 4 2.82842712", "1,2 3,4 "},
        {"version 1\n0 a 10 8 1 2 3 4 5\n1\ta.map\t10\t8\t4\t3\t9\t7\t2.5\r\n0 a 10 9 1 2 3 4 5\n",
         "1,2 3,4 W3:18 4,3 9,7 4:5 case 3: expected a scenario for a map 10 wide and 8 high..."},
        {"version 1\n0 a 10 8 1 2 3 4 5\n0 a 10 8 1 2 3 4\n",
         "1,2 3,4 3:17 case 2: expected the scenario's length..."},
        {"gx,sx,sy,gy\n3,1,2,4\n7\t5\t6\t0\n", "1,2 3,4 5,6 7,0 "},
        {"version 1\n", ""},
        {"sx sy gx gy\n", ""},
        {"0 0 9 7\n", "W1:5 0,0 9,7 "},
        {"", "1:1 case 1: expected a query, found an empty file"},
        {"0 0 1 1\n0 0 10 0\n", "0,0 1,1 2:5 case 2: expected a goal from 0,0 to 9,7, found 10,0, "
                                "which is outside the map"},
        {"version 1\n0;a.map;10;8;1;2;3;4;2,83\n", "1,2 3,4 "},
        {"version 1\n0 a.map 10 8 1 2 3 4 2 x\n", "2:24 case 1: expected the end of the line..."},
        {"version 1\nx a.map 10 8 1 2 3 4 5\n", "2:1 case 1: expected a bucket number, found 'x'"},
        {"version 1\n0\n", "2:2 case 1: expected a map's name, found the end of the line"},
        {"version 1\n0 a.map 10\n", "2:11 case 1: expected the map's height..."},
        {"version 1\n0 my " LONG_NAME " " LONG_NAME ".map 10 8 1 2 3 4 5\n", "1,2 3,4 "},
        {"version 2\n", "1:9 case 1: expected scenario version 1 or 1.0, found '2'"},
        {"version 1\n0 a.map 8 10 1 2 3 4 5\n", "2:9 case 1: expected a scenario for a map 10 wide "
                                                "and 8 high, found one for another size, 8 by 10"},
        {"version 1\n0 a.map 10 8 1 2 3 4\n",
         "2:21 case 1: expected the scenario's length, found the end of the line"},
        {"start_row,start_col,goal_row,goal_col\n1,2,3,4\n", "2,1 4,3 "},
        {"x1,x2,y1,y2\n1,2,3,4\n", "1,3 2,4 "},
        {"entry y,entry x,exit y,exit x\n1,2,3,4\n", "2,1 4,3 "},
        {"to_x,to_y,from_x,from_y\n1,2,3,4\n", "3,4 1,2 "},
        {"sender_x,sender_y,receiver_x,receiver_y\n1,2,3,4\n", "1,2 3,4 "},
        {"x1,y1,x2,y2\n1,2,3,4\n", "1,2 3,4 "},
        {"gx,gy,sx,sy\n1,2,3,4\n", "3,4 1,2 "},
    };
    CHECK(examples, .content = QUERIES);
}

TEST(columns_by_name) {
    static const struct example examples[] = {
        {",x,y\n0,3,0\n1,4,1\n", "3,0 4,1 "},
        {"\"\",\"x\",\"y\"\n\"1\",3,0\n", "3,0 "},
        {"\"x\" \"y\"\n\"1\" 3 0\n\"2\" 4 1\n", "3,0 4,1 "},
        {"   y  x\n0  0  3\n1  1  4\n", "3,0 4,1 "},
        {"name,x,y,note\nNorth Gate,3,0,\"open, mostly\"\n,4,1,\nDock #2,5,2\n", "3,0 4,1 5,2 "},
        {"name,y,x\n\"The \"\"Pit\"\", south\",0,3\n6\" pipe,1,4\n", "3,0 4,1 "},
        {"note,x,y\n\"two\r\n\r\nlines, 7\",3,0\nb,4,1\n", "3,0 4,1 "},
        {"name;x;y\nGate, north;3,0;0,0\n", "3,0 "},
        {"x;y\n3,0;1,0\n", "3,1 "},
        {"name\tcol\trow\nA b, c\t3\t0\n", "3,0 "},
        {"name x y\n\"North Gate\" 3 0\nB   4  1\n", "3,0 4,1 "},
        {"x y name\n3 0 North Gate\n4 1\n", "3,0 4,1 "},
        {"X (cells), Y (cells), Level\n3, 0, 7\n", "3,0 "},
        {"#,x,y\n1,3,0\n", "3,0 "},
        {"line,x,y,r\n9,3,0,5\n", "3,0 "},
        {"size_x,size_y,row,col\n9,9,0,3\n", "3,0 "},
        {"x,y,colour\n3,0,#ff0000\n", "3,0 "},

        {"row,col,x,y\n0,3,7,8\n", "W1:1 7,8 "},
        {"[x, y]\n[3, 0]\n", "3,0 "},
        {"(row, col)\n(0, 3)\n", "3,0 "},
        {"Stations as row col\n0 3\n", "W1:1 3,0 "},
        {"x,y\n3.0,0.0\n4e0,1.000000000000000000e+00\n", "3,0 4,1 "},
        {",0,1\n0,3,0\n", "W1:2 3,0 "},
        {"\"\",\"V1\",\"V2\"\n\"1\",3,0\n", "W1:5 3,0 "},
        {"name,x,y,z\nGate,1,3,0,9\n",
         "2:1 case 1: expected 4 fields, as in the header, found 5..."},
        {"name x y\nGate 2 3 0\n", "2:1 case 1: expected 3 fields..."},
        {"name x y z\nA 1 2 3\n3 0 1\n", "1,2 3:1 case 2: expected 4 fields..."},
        {"name,x,y\nA,,0\n", "2:3 case 1: expected an x coordinate, ... found an empty cell"},
        {"name,x,y\nA,3\n", "2:4 case 1: expected a y coordinate..."},
        {"name;x;y\nA;1,000;3\n", "2:3 case 1: expected an x coordinate..."},
        {"name,x,y\n\"A,3,0\nB,4,1\n", "... case 1: expected a closing quote, found none"},
        {"x,y\n1,2,3\n", "2:5 case 1: expected the end of the line, found '3'"},
        {"row,row,col,col\n1,2,3,4\n", "1:1 case 1: expected a header that names each of ..."},
    };
    CHECK(examples, .content = POINTS);
}

TEST(comments_metadata_and_tuples) {
    static const struct example examples[] = {
        {"# stops\n# surveyed in 2026, twice\n# x y\n3 0  # depot\n# 9 9\n4 1 // gate", "3,0 4,1 "},
        {"# id y x\n7 0 3\n", "3,0 "},
        {"# one stop per line: x, y\n3 0\n", "3,0 "},
        {"x,y,name\n3,0,A # not 1,2,3\n#4,1,B\n", "3,0 "},
        {"id,x,y\n#1,3,0\nB,4,1 # late\n", "W2:1 4,1 "},
        {"Site,North\nSize,10,8\nOrigin,0,0\n\nx,y\n3,0\n", "W1:1 3,0 "},
        {"Version,2\nAxes,x right,y down\nBy,Ann\nrow,col\n0,3\n", "W1:1 3,0 "},
        {"```\n3 0\n```\n", "3,0 "},
        {"(3, 0)\n(4, 1),\n[5 2]  # far\n6 3\n", "3,0 4,1 5,2 6,3 "},
        {"resets = [(3, 0), (4, 1)]\n", "3,0 4,1 "},
        {"[\n  [\n    3,\n    0\n  ],\n  [\n    4,\n    1\n  ]\n]", "3,0 4,1 "},
        {"array([[3., 0.],\n       [4., 1.]], dtype=float32)", "3,0 4,1 "},
        {"{{3,0},{4,1}};\n", "3,0 4,1 "},
        {"(3, 0, 1)\n", "1:8 case 1: expected the end of the line..."},
        {"[{\"y\": 0, \"x\": 3}]\n", "1:4 case 1: expected ..."},
        {"#N/A,#N/A\n3,0\n", "1:1 case 1: expected an x coordinate, ... found '#N/A'"},
        {"NA,NA\n3,0\n", "1:1 case 1: expected an x coordinate, ... found 'NA'"},
        {"x,y\nnan,nan\n3,0\n", "2:1 case 1: expected an x coordinate, ... found 'nan'"},
        {"Gate,3,0\nDock,4,1\n", "1:1 case 1: expected an x coordinate..."},
    };
    CHECK(examples, .content = POINTS);
}

TEST(an_order_that_is_assumed_is_said) {
    static const struct example examples[] = {
        {"i,j\n0,3\n", "W1:1 (...the order of the columns is taken to be x,y...) 0,3 "},
        {"# i j\n0 3\n", "W1:1 (...order...) 0,3 "},
        {"0,1\n4,1\n", "W1:1 (...header that pandas writes...) 0,1 4,1 "},
        {"0 1\n4 1\n", "0,1 4,1 "},
    };
    CHECK(examples, .content = POINTS, .quotes_warnings = true);
}

TEST(queries_by_name_and_their_timers) {
    static const struct example examples[] = {
        {"tx,ty,sx,sy\n3,4,1,2\n5,6,1,2\n", "1,2 3,4 1,2 5,6 "},
        {"x2,y2,x1,y1\n3,4,1,2\n", "1,2 3,4 "},
        {"ex,ey,sx,sy\n3,4,1,2\n", "1,2 3,4 "},
        {"goal x goal y start x start y\n3 4 1 2\n", "W1:1 1,2 3,4 "},
        {"id,x,y,goalX,goalY,cost\nA,1,2,3,4,2.5\n", "1,2 3,4 "},
        {"r0,c0,r1,c1\n2,1,4,3\n", "1,2 3,4 "},
        {"sx,sy,gx,gy,start_timer\n1,2,3,4,3\n1,2,3,4,\n1,2,3,4\n1,2,3,4,2.50\n1,2,3,4,NA\n",
         "1,2 3,4 T3 1,2 3,4 1,2 3,4 1,2 3,4 T2.5 1,2 3,4 "},
        {"Start Timer;sx;sy;gx;gy\n2,5;1;2;3;4\n;1;2;3;4\n", "1,2 3,4 T2.5 1,2 3,4 "},
        {"sx sy gx gy start_timer\n1 2 3 4 9\n1 2 3 4\n", "1,2 3,4 T9 1,2 3,4 "},
        {"sx sy gx gy start_timer\n1 2 3 4\n1 2 3 4 9\n", "1,2 3,4 1,2 3,4 T9 "},
        {"sx,sy,gx,gy,start_timer\n1,2,3,4,low\n", "2:9 case 1: expected a start timer..."},
        {"((1, 2), (3, 4))\n(1, 2) -> (5, 6)\n(1, 2, 7, 0)\n", "1,2 3,4 1,2 5,6 1,2 7,0 "},
        {"[[[1, 2], [3, 4]], [[1, 2], [5, 6]]]", "1,2 3,4 1,2 5,6 "},
        {"start,goal\n\"(1, 2)\",\"(3, 4)\"\n", "W1:1 1,2 3,4 "},
        {"(1, 2)\n(3, 4)\n", "1:6 case 1: expected an x coordinate..."},
        {"0\ta.map\t1\t2\t3\t4\t2.8\n1\ta.map\t1\t2\t5\t6\t5\n", "1,2 3,4 1,2 5,6 "},
        {"0 my maps/a.map 10 8 1 2 3 4 2.8\n", "1,2 3,4 "},
        {"version 0\n0 a.map 1 2 3 4 2.8\n", "1,2 3,4 "},
        {"NA,NA,4,0\n0,0,4,0\n", "1:1 case 1: expected an x coordinate, ... found 'NA'"},
        {"0,1,2,3\n1,2,3,4\n", "W1:1 0,1 2,3 1,2 3,4 "},
    };
    CHECK(examples, .content = TIMED_QUERIES);
    static const struct example unread[] = {{"sx,sy,gx,gy,start_timer\n1,2,3,4,3\n1,2,3,4,3\n",
                                             "W1:1 (...start_timer...) 1,2 3,4 1,2 3,4 "}};
    CHECK(unread, .content = QUERIES, .quotes_warnings = true);
}

TEST(decimals_are_exact) {
    static const struct example points[] = {
        {"-1.50 +.25\n0.3,-0.0\n1e2 12e-4\n007 5.\n", "-1.5,0.25 0.3,0 100,0.0012 7,5 "},
        {"2.999999999999999889e-01 -1.0E+01\n", "0.2999999999999999889,-10 "},
        {"name;y;x\nA;-1,5;0,125\n", "0.125,-1.5 "},
        {"(-1.5, .5)\n", "-1.5,0.5 "},
        {"1 1e999\n", "1:3 case 1: expected a y coordinate, a number, found '1e999'"},
        {"1.2.3 4\n", "1:1 case 1: expected an x coordinate..."},
        {"1,5;2,5\n", "1:5 case 1: expected the end of the line..."},
    };
    CHECK(points, .content = DECIMAL_POINTS);
    static const struct example queries[] = {
        {"gx,gy,sx,sy,start_timer\n3.5,-4,1,2,12.25\n", "1,2 3.5,-4 T12.25 "},
        {"version 1\n0 a.map 10 8 1 2 3 4 5\n",
         "2:1 case 1: expected coordinates in the map's units..."},
    };
    CHECK(queries, .content = DECIMAL_QUERIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_of_points),
        cmocka_unit_test(lists_of_queries),
        cmocka_unit_test(columns_by_name),
        cmocka_unit_test(comments_metadata_and_tuples),
        cmocka_unit_test(an_order_that_is_assumed_is_said),
        cmocka_unit_test(queries_by_name_and_their_timers),
        cmocka_unit_test(decimals_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
