/* Grids as programs save them and people paste them. */
#include "transcript_examples.h"

#define MAZE "S#E/... "
#define MAP "type octile\nheight 2\nwidth 3\nmap\n"

TEST(pasted_from_code) {
    static const struct example examples[] = {
        {"[[2,0,3],[1,1,1]]", MAZE},
        {"maze = [\n  [2, 0, 3],  # top: 1, 2\n  # more\n  [1, 1, 1],\n]\n", MAZE},
        {"[\r\n  [\r\n    2,\r\n    0,\r\n    3\r\n  ],\r\n  [\r\n    1,\r\n    1,\r\n    1\r\n  "
         "]\r\n]",
         MAZE},
        {"static const int maze[2][3] = {{2,0,3}, /* a, b */ {1,1,1}}; // done\n", MAZE},
        {"int maze[2][3] =\n{\n  {2, 0, 3},\n  {1, 1, 1}\n};\n", "W1:1 " MAZE},
        {"int maze[] = {\n  2, 0, 3,\n  1, 1, 1\n};\n", MAZE},
        {"int[][] m = new int[][]{ new int[]{2,0,3}, new int[] {1,1,1} };", MAZE},
        {"var m = new int[,] { {2,0,3}, {1,1,1} };", MAZE},
        {"vector<vector<int>> m{{2,0,3},{1,1,1}};", MAZE},
        {"m := [][]int{\n\t{2, 0, 3},\n\t{1, 1, 1},\n}\n", MAZE},
        {"let m: Vec<Vec<u8>> = vec![vec![2,0,3], vec![1,1,1]];", MAZE},
        {"let m: [[u8; 3]; 2] = [[2,0,3], [1,1,1]];", MAZE},
        {"m = ((2, 0, 3), (1, 1, 1))", MAZE},
        {"import numpy as np\nm = np.array([[2, 0, 3],\n              [1, 1, 1]], np.uint8)\n",
         "W1:1 " MAZE},
        {"array([[2., 0.,\n        3.],\n       [1., 1.,\n        1.]],\n      dtype=float32)\n",
         MAZE},
        {"[[2. 0.\n  3.]\n [1. 1.\n  1.]]\n", MAZE},
        {"[['S' '#' 'E']\n ['.' '.' '.']]\n", MAZE},
        {"[2, 0, 3]\n[1, 1, 1]\n\n[3, 2]\n", MAZE "ES "},
        {"  [2, 0, 3],\n  [1, 1, 1]\n", MAZE},
        {"['S', '#', 'E']\n['.', '.', '.']\n", MAZE},
        {"[S, #, E]\n[., ., .]\n", MAZE},
        {"A = [2 0 3; 1 1 1];", MAZE},
        {"A = [2 0 3\n     1 1 1];", MAZE},
        {"const level = [\"S#E\", \"...\"];", MAZE},
        {"level = [\n    'S#E',\n    '...'\n]", MAZE},
        {"['S#E\\n', '...\\n']", MAZE},
        {"[\"2 0 3\", \"1 1 1\"]", MAZE},
        {"[[\"203\"], [\"111\"]]", MAZE},
        {"\"S#E\",\n\"...\",\n", MAZE},

        {"level = \"\"\"\nS#E\n...\n\"\"\"\n", "W1:1 " MAZE},
        {"{\"grid\": [[2,0,3],[1,1,1]]}", MAZE},
        {"{\n  \"grid\": [\"S#E\", \"...\"]\n}\n", MAZE},
        {"Input: grid = [[2,0,3],[1,1,1]]\nOutput: 4\n", MAZE "W2:1 "},
        {"```python\na = [[2,0,3],[1,1,1]]\nb = [\"32\"]\n```\n", MAZE "ES "},
        {"[[[2,0,3],[1,1,1]],\n\n [[3,2]]]", MAZE "ES "},
        {"m = [[2,0,3], #1\n [1,1,1] \\\n]", MAZE},
        {"#define H 2\n#define W 3\nint m[H][W] = {{2u,0U,3L}, {1.0f,1u8,1_i32}};",
         "W1:1 W2:1 " MAZE},
        {"local m = {\n {2,0,3}, -- row 1\n {1,1,1},\n} -- done\n", MAZE},
        {"A = [2 0 3; % top\n     1 1 1];", MAZE},
        {"array([[2, 0, 3], [1, 1, 1]], shape=(2, 3), dtype=uint8)", MAZE},
        {"[[np.int64(2), np.float32(3.0)]]", "SE "},
        {"m = [list('S#E'), list('...')]", MAZE},
        {"const level = `\nS#E\n...\n`;\n", "W1:1 " MAZE},
        {"m = [reversed('S#E')]", "1:6 case 1: expected a list of plain values, with no calls~"},
        {"[[2, 3x]]", "1:6 case 1: expected a cell from 0 to 4, found '3x'"},
        {"m = [ #\xE5\xA2\x99\n #[0,0,0],\n[2,0,3],#a\n ## b\n[1,1,1 # c\n], #\n]", MAZE},
        {"{{2,0,3},--a\n{1,1,1}}", MAZE},
        {"[b\"S#E\", b\"...\"];", MAZE},
        {"[`S#E`, `...`]", MAZE},
        {"[[2],[1],[3]]", "S/./E "},
        {"Maze (easy)\nS#E\n...\n", "W1:1 " MAZE},
        {"[Level 1]\nS#E\n...\n", "W1:1 " MAZE},
        {"[[2,0,3],[1,1]]", "1:11 case 1: expected a row of 3 cells~"},
        {"[[2,0,3],[1,1,1]", "1:17 case 1: expected brackets that match~"},
        {"[[2,,3],[1,1,1]]", "1:5 case 1: expected a value, found an empty cell"},
        {"[[2,3],[],[1,1]]", "1:9 case 1: expected a value, found an empty list"},
        {"np.array([[2,0,3],[1,1,1]]).T",
         "1:28 case 1: expected nothing more after the list, found '.T'"},
        {"[[2 0 ... 3]\n [1 1 ... 1]]", "1:7 case 1: expected every cell, found '...'~"},
        {"[[2,0,3],[1,1,1]]\nstart = [0, 0]\n",
         MAZE "2:10 case 2: expected a maze, found a list that is only a pair"},
        {"level = \"\"\"S#E\n...\n\"\"\"\n", "1:1 case 1: expected a cell~"},
    };
    CHECK(examples, .content = CELLS);
}

TEST(saved_by_programs) {
    static const struct example examples[] = {
        {"2,0,3\r\r\n1,1,1\r\r\n\r\r\n3,2,1\r\r\n", MAZE "ES. "},
        {"S#E\r...\r\rES\r", MAZE "ES "},
        {"2.0,0.0,3.0\n1.0,1.0,1.0\n", MAZE},
        {"2.0e+00 -0.0e+00 3.0e+00\n1.00 1. 10e-1\n", MAZE},
        {"2.0 1.0\n1.0 3.0\n", "S./.E "},
        {"2.0\n1.0\n3.0\n", "S/./E "},
        {"1.0\n2.0 3.0\n2.0\n0.0\n3.0\n1.0 1.0 1.0\n", "W3:1 " MAZE},
        {",0,1,2\n0,2,0,3\n1,1,1,1\n", MAZE},
        {"\t0\t1\t2\n0\t2.0\t0.0\t3.0\n1\t1.0\t1.0\t1.0\n", MAZE},
        {",0,1,2\n0,S,#,E\n1,.,.,.\n", MAZE},
        {"row,0,1,2\n0,2,0,3\n1,1,1,1\n", "W1:1 " MAZE},
        {"id,c0,c1,c2\n1,2,0,3\n2,1,1,1\n", "W1:1 " MAZE},
        {"Unnamed: 0,0,1,2\n0,2,0,3\n1,1,1,1\n", MAZE},
        {",Unnamed: 0,0,1,2\n0,0,2,0,3\n1,1,1,1,1\n", MAZE},
        {",Unnamed: 0,A,B,C\n0,0,2,0,3\n1,1,1,1,1\n", "W1:2 " MAZE},
        {",0,1,2\n7,2,0,3\n8,1,1,1\n", "W1:2 " MAZE},
        {"V1 V2 V3\n1 2 0 3\n2 1 1 1\n", "W1:1 " MAZE},
        {"\"1\",2,0,3\n\"2\",1,1,1\n", "W1:2 " MAZE},
        {"\"1\",\"2\",\"3\"\n\"1\",\"1\",\"1\"\n", ".SE/... "},
        {"<data encoding=\"csv\">\n2,0,3,\n1,1,1\n</data>\n", "W1:1 " MAZE},
        {",0\n0,2\n1,3\n", "S/E "},
        {"   0  1  2\n0  2  0  3\n1  1  1  1\n", MAZE},
        {"   0  1  2\n0  S  #  E\n1  .  .  .\n", MAZE},
        {"\"\";\"V1\";\"V2\";\"V3\"\n\"1\";2;0;3\n\"2\";1;1;1\n", MAZE},
        {"\"V1\" \"V2\" \"V3\"\n\"1\" 2 0 3\n\"2\" 1 1 1\n", MAZE},
        {"\"V1\",\"V2\",\"V3\"\n2,0,3\n1,1,1\n", "W1:2 " MAZE},
        {"     [,1] [,2] [,3]\n[1,]    2    0    3\n[2,]    1    1    1\n", MAZE},
        {",A,B,C\nnorth,2,0,3\nsouth,1,1,1\n", "W1:2 " MAZE},
        {"0,1,2,3,4,5\n2,1,1,1,1,3\n", "W1:1 S....E "},
        {"2,0,3;1,1,1", "W1:7 " MAZE},
        {"2 0 3; 1 1 1;\n", "W1:8 " MAZE},
        {"S#E;...\n", "W1:5 " MAZE},
        {"S # E;. . .\n", "W1:7 " MAZE},
        {"2 1 1; 1 3\n", "W1:8 S...E "},
        {"2 1;1 3\n", "W1:5 S./.E "},
        {"2,0;0,0;3,0\n1,0;1,0;1,0\n",
         "1:1 case 1: expected whole numbers, found what may be decimal commas~"},
        {"2 0.5 3\n1 1 1\n", "1:3 case 1: expected a cell from 0 to 4, found '0.5'"},
        {"2 01 3\n1 1 1\n", "1:3 case 1: expected a cell from 0 to 4, found '01'~"},
        {",0,3\n2,1,1\n", "1:1 case 1: expected a value, found an empty cell"},
    };
    CHECK(examples, .content = CELLS);
}

TEST(copied_from_a_page) {
    static const struct example examples[] = {
        {"## Sample 1\n\n**Input**\n```\n1\n2 3\n2 0 3\n1 1 1\n```\n**Output**\n```\n4\n```\n",
         "W1:1 W3:1 " MAZE "W10:1 "},
        {"~~~\nS#E\n...\n~~~\n", MAZE},
        {"Sample Input\n2\n1 2\n2 3\n1 2\n3 2\nSample Output\n1\n1\n", "W1:1 SE ES W7:1 "},
        {"Input 1\n1\n1 2\n2 3\nOutput 1\n1\nInput 2\n1\n1 2\n3 2\nOutput 2\n1\n",
         "W1:1 SE W5:1 W7:1 ES W11:1 "},
        {"2 3 2 0 3 1 1 1\n\xCA\xE4\xB3\xF6\n4\n", MAZE "W2:1 "},
        {"5 2 1 2 1 1 1 1 1 1 1 3\n", ".S/../../../.E "},
        {"S#E\n...\nOutput\n-1\n", MAZE "W3:1 "},
        {"2\nCase 1:\n1 2\n2 3\nCase 2:\n1 2\n3 2\n", "W2:1 SE W5:1 ES "},
        {"Level 1\nS#E\n...\nLevel 2\nES\n", "W1:1 " MAZE "W4:1 ES "},
        {"### Test 1\nS#E\n...\n\n###### Test 2\nES\n", "W1:1 " MAZE "W5:1 ES "},
        {"Easy\n2,0,3\n1,1,1\n\nHard one\n3,2,1\n", "W1:1 " MAZE "W5:1 ES. "},
        {"2 3\nS#E\n...\n", MAZE},
        {"3 2\nS#E\n...\n", MAZE},
        {"2\n2 3\nS#E\n...\n1 2\nES\n", MAZE "ES "},
        {"2\nS#\n.E\n", "S#/.E "},
        {"Input\n2 3\nS # E\n. . .\nOutput\n4\n", "W1:1 " MAZE "W5:1 "},
        {"```\n" MAP "g.s\n@tw\n```\n", "2:1 case 1: expected a start, found a Moving AI map~"},
        {"3 3\nS#E\n...\n", "1:1 case 1: expected this line to be the size of the rows below~"},
        {"1 3\nS#E\n...\n", "S#E 3:1 case 2: expected a size line, found more rows~"},
        {"3\n1 2\nSE\n", "SE 4:1 case 2: expected a maze, as the count is 3~"},
        {"1\n1 2\nSE\n1 2\nES\n",
         "SE 4:1 case 2: expected the end of the file, as the count is 1~"},
        {"1\n1 2\n2 3\nOutput\n1\n7\n", "SE W4:1 6:1 case 2: expected the end of the file~"},
        {"1\n1 2\n2 3\nOutput\n1 2\n2 3\n", "SE W4:1 5:1 case 2: expected the end of the file~"},
        {"1 2\n2 3\nThat is all\n",
         "SE 3:1 case 2: expected another maze or the end of the file, found 'That'"},
        {"Level 1\nS.....E\nLevel 2\nSE\n", "W1:1 S.....E W3:1 SE "},
        {"## \xE6\xA0\xB7\xE4\xBE\x8B #1\n```\n1 2\n2 3\n```\n### \xE8\xBE\x93\xE5\x87\xBA "
         "#1\n```\n1\n```\n",
         "W1:1 SE W6:1 "},
        {"S..\nxyz\n..E\n", "2:1 case 1: expected a cell (# . S E R), found 'x'"},
    };
    CHECK(examples, .content = CELLS);
}

TEST(doubts_are_said) {
    static const struct example examples[] = {
        {"0,1,2,3\n1,1,0,1\n", "W1:1 (~header that pandas writes~) #.SE/..#. "},
        {"0,1,1\n1,1,1\n2,1,3\n", "W1:1 (~index that pandas writes~) #../.../S.E ", "a.csv"},
        {"2\t1\t1\t\n\t1\t1\t3\n", "W2:2 (~empty cell~) S../..E "},
        {"1 1 1\n2 1 1\n3 1 1\n4 1 1\n", "W1:1 (~row.names~) .../S../E../R.. "},
        {"\t0\t3\n2\t1\t1\n", "W2:1 (~empty cell~) 2:1 case 1: expected a row of 2 cells~"},
        {"S..\n ..E\n", "W2:2 (~spaces~) S../..E "},
        {"  S..\n  ..E\n", "S../..E "},
        {" 2 1 1\n1 1 3\n", "S../..E "},
        {"S       E\n", "W1:8 (~run of spaces~) SE "},
        {"S..\n\n..E\n", "W1:1 (this maze has no exit above the empty row on line 2~) S.. 3:1 case "
                         "2: ~found none below the empty row on line 2~"},
        {"1,1,3\n,,\n2,1,1\n",
         "1:1 case 1: ~found none above the empty row on line 2, which ends the maze"},
        {"XXXXX\nXS EX\nXXXXX\n", "1:1 case 1: expected a cell (# . S E R), found 'X'"},
        {"wall floor\nfloor floor\n", "1:1 case 1: expected a cell (# . S E R), found 'wall'"},
    };
    CHECK(examples, .content = CELLS, .quotes_warnings = true);
}

TEST(an_empty_row_in_a_map_without_marks) {
    static const struct example examples[] = {{"1,1,0\n,,\n0,1,1\n", "W2:1 ..# #.. ", "map.csv"},
                                              {"1,1,0\n\n0,1\n", "..# #. ", "map.csv"}};
    CHECK(examples, .content = CELLS, .ignored = NM_IGNORE_START | NM_IGNORE_EXITS);
}

TEST(legends) {
    static const struct example examples[] = {
        {"0,1,0\n0,0,0\n", ".#./... ", .legend = "0=floor,1=wall"},
        {"010\n000\n", ".#./... ", .legend = "0=floor,1=wall"},
        {"2,1\n1,3\n", "S./.E ", "a.csv"},
        {"01\n00\n", ".#/.. ", .legend = "0=floor,1=wall"},
        {"1 1\n0 0\n", "##/.. ", .legend = "0=floor,1=wall"},
        {"0 1 0 0\n", ".#.. ", .legend = "0=floor,1=wall"},
        {"1\n0\n0\n", "#/./. ", .legend = "0=floor,1=wall"},
        {"2 3\n0 1 0\n0 0 0\n", ".#./... ", .legend = "0=floor,1=wall"},
        {"2 3\n010\n000\n", ".#./... ", .legend = "0=floor,1=wall"},
        {"1\n2 3\n2 1 3\n0 0 0\n", MAZE, .legend = "0=floor,1=wall"},
        {"S 1 E\n0 0 0\n", MAZE, .legend = "0=floor,1=wall"},
        {"S1E\n000\n", MAZE, .legend = "0=floor,1=wall"},
        {"[\"010\", \"000\"]", ".#./... ", .legend = "0=floor,1=wall"},
        {"[[False, True], [False, False]]", ".#/.. ", .legend = "False=floor,True=wall"},
        {"-1,61,12,\n70,71,30.0\n", ".#./#.[4] ", .legend = "60..70=wall,30=4,other=floor"},
        {"12\n60\n", "./# ", .legend = "12=floor,60=wall"},
        {"30,-2147483618,2147483678,1073741825\n", "###. ", .legend = "30=wall"},
        {"Tiles\n5,6,7\n7,7,7\n", "W1:1 #../... ", .legend = "5=wall,other=floor"},
        {"#define H 1\n#define W 2\nint m[H][W] = {{5, 0}, {0, 0}};", "W1:1 W2:1 #./.. ",
         .legend = "5=wall,other=floor"},
        {"'abc',\n'aXc',\n", ".../.#. ", .legend = "X=wall,other=floor"},
        {"3\n0 1 0\n0 0 0\n1 1 0\n", ".#./.../##. ", .legend = "0=floor,1=wall"},
        {"3\n010\n000\n110\n", ".#./.../##. ", .legend = "0=floor,1=wall"},
        {"[[0, #, 0]]", ".#. ", .legend = "0=floor"},
        {"abc\naXc\n", ".../.#. ", .legend = "X=wall,other=floor"},
        {"Level 1\nabc\naXc\n", "W1:1 .../.#. ", .legend = "X=wall,other=floor"},
        {"grass sand mud\nrock grass sand\n", ".../#.. ", .legend = "rock=wall,other=floor"},
        {"wall wall wall\nstart F1 goal\n", "###/SRE ",
         .legend = "wall=wall,start=start,F1=reset,goal=exit"},
        {"Level\nS...E\n", "#####/S...E ", .legend = "L=wall,e=wall,v=wall,l=wall"},
        {"XXXX\n S E\n", "####/.S.E ", .legend = "X=wall,space=floor"},
        {"  XX\nS\n   E\n", "W1:1 ..##/S.../...E ", .legend = "X=wall,space=floor"},
        {"Level 1\n2 4\n XXX\nS ~E\n", "W1:1 .###/S.[3]E ", .legend = "X=wall,space=floor,~=3"},
        {"[\"X X\", \"S E\"]", "#.#/S.E ", .legend = "X=wall,space=floor"},
        {"[['S', ' ', ','], [']',  '\\'', '=']]", "S.#/##E ",
         .legend = "space=floor,comma=wall,]=wall,'=wall,equals=exit"},
        {"S,;\n\"=E\n", "S##/#RE ", .legend = "comma=wall,;=wall,\"=wall,equals=reset"},
        {"\xE2\x96\x88S\xC2\xB7\nE\xE2\x96\x88\xE2\x96\x88\n", "#S./E## ",
         .legend = "\xE2\x96\x88=wall,\xC2\xB7=floor"},
        {MAP "E.s\nWTS\n", "..[5]/[9]#R ", .legend = "E=floor,W=9,S=reset,s=5"},
        {"x.X\n", "1:1 case 1: expected a cell that the legend names, found 'x'",
         .legend = "X=wall"},
        {"XX XX\nXX XX\n", "1:1 case 1: ~names the space as a cell",
         .legend = "X=wall,other=floor"},
    };
    CHECK(examples, .content = CELLS, .ignored = NM_IGNORE_MISSING);
}

TEST(open_characters) {
    static const struct example maps[] = {{MAP "Ww.\ngsT\n", ".../### "},
                                          {"SWE\n#..\n", "W1:1 S.E/#.. "},
                                          {"2 1 3\n0 0 0\n", "W1:1 S.E/### "}};
    CHECK(maps, .content = CELLS, .ignored = NM_IGNORE_MISSING, .open = ".W");
}

TEST(grids_of_costs) {
    static const struct example examples[] = {
        {"1,255,0\n-1,12,1\n", ".[255]#/#[12]. "},
        {"2 3\n4 5\n", "[2][3]/[4][5] "},
        {"1431\n1101\n", ".[4][3]./..#. "},
        {"12\n5\n200\n", "[12]/[5]/[200] ", "a.csv"},
        {"5\n12\n", "[5]/[12] "},
        {"13\n34\n", "W1:1 .[3]/[3][4] "},
        {"2 3\n1 2 3\n4 5 6\n", ".[2][3]/[4][5][6] "},
        {"2\n1 2\n3 4\n", ".[2]/[3][4] "},
        {"Costs\n,0,1\n0,7.0,8.0\n1,9.0,1.0\n", "W1:1 [7][8]/[9]. "},
        {"array([[ 1, 20],\n       [-1,  3]])", ".[20]/#[3] "},
        {"5,-1\n0,9\n", "[5]R/#[2] ", .legend = "-1=reset,9=2"},
        {"1,1\n1,256\n", "2:3 case 1: expected a cost, a whole number up to 255, found '256'"},
        {"1,2147483653\n", "1:3 case 1: expected a cost~"},
        {",12,3\n4,0,9\n", "1:1 case 1: expected a value, found an empty cell"},
        {"1,1.5\n", "1:3 case 1: expected a cost~"},
    };
    CHECK(examples, .content = CELLS, .ignored = NM_IGNORE_MISSING, .format = NM_FORMAT_COSTS);
}

TEST(a_legend_looks_up_numbers_and_refuses_bad_text) {
    static const char *const refusals[][2] = {
        {"", "KEY=MEANING"},      {"X=wall,", "KEY=MEANING"}, {"==wall", "equals"},
        {"X=wal", "found 'wal'"}, {"X=256", "1 to 255"},      {"9..1=wall", "low to high"},
        {"a..z=wall", "60..70"},  {"a b=wall", "'a b'"},      {"7=wall,\x1B=wall", "\\x1B"}};
    nm_legend *legend;
    nm_cell cell;
    int cost;
    assert_int_equal(nm_legend_new(&legend), NM_OK);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_int_equal(nm_legend_add(legend, refusals[i][0]), NM_ERROR_INPUT);
        assert_non_null(strstr(nm_legend_error(legend), refusals[i][1]));
    }
    assert_false(nm_legend_find(legend, 7, &cell, &cost));
    assert_int_equal(nm_legend_add(legend, "-5..127=wall, 100=7"), NM_OK);
    assert_null(nm_legend_error(legend));
    assert_true(nm_legend_find(legend, -5, &cell, &cost) && cell == NM_WALL);
    assert_true(nm_legend_find(legend, 0x80000064, &cell, &cost) && cell == NM_FLOOR && cost == 7);
    assert_false(nm_legend_find(legend, 128, &cell, &cost));
    assert_int_equal(nm_legend_add(legend, "other=reset"), NM_OK);
    assert_true(nm_legend_find(legend, 128, &cell, &cost) && cell == NM_RESET && cost == 1);
    nm_legend_free(legend);
}

TEST(a_missing_start_has_a_cause_and_advice_for_callers) {
    static const char text[] = MAP "...\n...\n";
    nm_reader *reader;
    nm_maze *maze;
    assert_int_equal(nm_reader_from_memory(text, sizeof text - 1, &reader), NM_OK);
    assert_int_equal(nm_read_maze(reader, &maze), NM_ERROR_INPUT);
    const nm_message *error = nm_reader_error(reader);
    assert_int_equal(error->cause, NM_CAUSE_NO_START);
    assert_true(strstr(error->text, "nm_reader_ignore") && !strstr(error->brief, "nm_"));
    nm_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_from_code),
        cmocka_unit_test(saved_by_programs),
        cmocka_unit_test(copied_from_a_page),
        cmocka_unit_test(doubts_are_said),
        cmocka_unit_test(an_empty_row_in_a_map_without_marks),
        cmocka_unit_test(legends),
        cmocka_unit_test(open_characters),
        cmocka_unit_test(grids_of_costs),
        cmocka_unit_test(a_legend_looks_up_numbers_and_refuses_bad_text),
        cmocka_unit_test(a_missing_start_has_a_cause_and_advice_for_callers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
