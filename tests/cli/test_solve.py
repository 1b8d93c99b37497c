import unittest

from harness import DETOUR, DETOUR_TIMER, SHARED, WINDOWS, Case, needs_posix, needs_shared

MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\nWWW.\n"


class Solve(Case):
    @needs_shared
    def test_shared_cases_on_each_backend(self):
        cases = sorted((SHARED / "cases").glob("*.in"))
        self.assertTrue(cases)
        for case in cases:
            for backend in "", "portable":
                done = self.nightmare(stdin=case.read_bytes(), env={"NIGHTMARE_BACKEND": backend})
                self.assertEqual((done.stdout, done.stderr), (case.with_suffix(".ans").read_text(), ""))

    def test_generated_mazes_match_the_oracle(self):
        mazes = self.nightmare("gen", "--seed", 1, "--count", 3000).stdout
        expected = self.oracle(mazes)
        self.assertEqual(self.nightmare(stdin=mazes).stdout, expected)
        self.assertEqual([each["minutes"] for each in self.objects("--json", stdin=mazes)],
                         [int(line) for line in expected.split()])

    def test_rules(self):
        for options, minutes in [([], 4), (DETOUR_TIMER, 6), (["--timer=3"], -1),
                                 (["--timer", 3, "--allow-zero"], 6), (["--timer", "none"], 4),
                                 (["--timer", 2147483647], 4), (["--start-timer", 4], 6),
                                 (["--start-timer", 0], -1), (["--start-timer", 0, "--start", "2,1"], 3),
                                 (["--start-timer", 3], -1), (["--timer", "none", "--start-timer", 4], 6)]:
            self.assertEqual(self.answers(*options, stdin=DETOUR), [minutes], options)

    def test_answers_of_many_digits(self):
        rows = "".join("S" + "." * (n - 1) + "E\n\n" for n in (99, 254, 255, 1000, 1))
        self.assertEqual(self.answers("--timer", "none", stdin=rows), [99, 254, 255, 1000, 1])

    def test_marks_from_options(self):
        self.write("resets", "x,y\n0,0\n")
        self.assertEqual(self.answers("--start", "3,0", stdin=DETOUR), [1])
        self.assertEqual(self.answers("--start", "4,0", stdin=DETOUR), [0])
        self.assertEqual(self.answers("--start", "3,0", "--exit", "0,0", "--exit", "2,1", stdin=DETOUR), [2])
        self.assertEqual(self.answers("--resets", "resets", "--start-timer", 1, stdin=DETOUR), [4])
        self.refuses("--start", "0,1", stdin=DETOUR, saying="0,1, which is a wall")
        self.refuses("--exit", "5,0", stdin=DETOUR, saying="5,0, which is outside")
        self.refuses("--resets", self.write("bad", "0 0\n 1 1\n"), stdin=DETOUR,
                     saying="bad:2:2: case 1: expected a reset")
        self.refuses(self.write("map", DETOUR), "--resets", "-", stdin="1 1\n", saying="<stdin>:1:1: case 1: expected")
        self.refuses("--resets", "missing", stdin="0\n", saying="cannot open missing")

    def test_a_legend_is_suggested_where_0_may_be_free(self):
        ends = self.write("map", "0,0,0\n1,1,0\n"), "--start", "0,0", "--exit", "2,1"
        self.refuses(*ends, saying="--legend 0=floor,1=wall")
        self.assertEqual(self.answers(*ends, "--legend", "0=floor,1=wall"), [3])
        self.assertNotIn("--legend", self.refuses(*ends, "--legend", "0=wall", saying="a wall").stderr)
        self.assertEqual(self.nightmare("query", "map", "-", stdin="0 0 2 1\n" * 2).stderr.count("--legend"), 1)

    def test_open_characters_of_a_drawing(self):
        self.assertEqual(self.answers("--open", "~", stdin="S~E\n.#.\n...\n"), [2])

    def test_moving_ai_maps(self):
        ends = "--start", "0,0", "--exit", "3,1"
        self.assertEqual(self.answers(*ends, stdin=MAP), [4])
        self.assertEqual(self.answers(*ends, "--open", ".G", stdin=MAP), [-1])
        self.assertEqual(self.answers(*ends, "--open", ".W", stdin=MAP), [4])
        self.refuses(stdin=MAP, saying="use --start and --exit")

    def test_json(self):
        self.assertEqual(self.nightmare("--json", stdin="SRE\n\nS.......E\n\nS#E\n\nS.\n").stdout, (
            '{"case":1,"minutes":2,"route":[{"x":0,"y":0,"timer":6},{"x":1,"y":0,"timer":6},'
            '{"x":2,"y":0,"timer":5}]}\n'
            '{"case":2,"minutes":-1,"route":[],"reason":"timer","least_timer":9,"least_start_timer":null}\n'
            '{"case":3,"minutes":-1,"route":[],"reason":"walls","least_timer":null,"least_start_timer":null}\n'
            '{"case":4,"minutes":-1,"route":[],"reason":"no_exit","least_timer":null,"least_start_timer":null}\n'))
        [answer] = self.objects("--json", "--timer", "none", stdin="SE")
        self.assertEqual([step["timer"] for step in answer["route"]], [None, None])
        [answer] = self.objects("--json", "--start-timer", 2, stdin=DETOUR)
        self.assertEqual((answer["reason"], answer["least_timer"]), ("start_timer", None))

    def test_several_files(self):
        names = self.write("a.txt", "SE\n\nS.E"), self.write("迷宫 b.csv", "2,1\n1,3\n")
        self.assertEqual(self.answers("solve", *names, "-", stdin="S..E"), [1, 2, 2, 3])
        self.assertEqual([(each["file"], each["case"]) for each in self.objects("--json", *names)],
                         [(names[0], 1), (names[0], 2), (names[1], 1)])

    @needs_posix
    def test_file_names_stay_text(self):
        name = self.write('"\\\x1b[2J\n\x9b\udcff', "SE")
        self.assertEqual(self.objects("--json", name, name)[0]["file"], name.replace("\udcff", "\ufffd"))
        self.refuses(name + "?", saying='"\\\\x1B[2J\\x0A\\xC2\\x9B\\xFF?')

    def test_answers_come_before_the_error(self):
        done = self.refuses(self.write("cut.in", "2\n1 2\n2 3\n1 2\n2 7\n"), saying="cut.in:5:3: case 2: expected")
        self.assertEqual(done.stdout, "1\n")
        self.refuses(stdin="2 1\n1 3\n", saying="use --format grid")

    def test_warnings_go_to_stderr(self):
        done = self.nightmare(stdin="Sample Input\n1\n2 2\n2\n1 1 1\n")
        self.assertEqual(done.stdout, "-1\n")
        for words in "1:1: case 1: warning: skipped", "line 4 has 1 cell", "no exit":
            self.assertIn(words, done.stderr)

    def test_each_answer_comes_when_its_case_is_complete(self):
        process = self.start()
        self.assertEqual(self.reply(process, "3\n1 2\n2 3\n1 3\n2"), "1\n")
        self.assertEqual(self.reply(process, " 1 3\n"), "2\n")

    @needs_posix
    def test_a_terminal_is_told_what_to_type(self):
        shown = self.on_terminal(typed=b"1\n1 4\n2 1 1 3\n\x04")
        self.assertIn("ROWS COLUMNS", shown)
        self.assertTrue(shown.endswith("\n3\r\n"), shown)

    def test_help_and_version(self):
        self.assertRegex(self.nightmare("--version").stdout, r"^nightmare \d+\.\d+\.\d+")
        for command in [], ["solve"], ["query"], ["show"], ["cover"], ["stress"], ["gen"], ["validate"]:
            page = self.nightmare(*command, "--help").stdout
            self.assertIn("Examples:", page)
            self.assertEqual([line for line in page.splitlines() if len(line) > 80], [])

    def test_a_program_in_place_of_a_maze(self):
        self.write("solution.cpp", "#include <cstdio>\nint main() {\n    return 0;\n}\n")
        self.refuses("solution.cpp", saying="nightmare stress solution.cpp")

    @unittest.skipUnless(WINDOWS, "elsewhere the shell does it")
    def test_wildcards(self):
        (self.folder / "set").mkdir()
        for name, maze in ("set/a.in", "SE"), ("set/b.in", "S.E"), ("set/c.txt", "S..E"):
            self.write(name, maze)
        self.assertEqual(self.answers("set/*.in", "set\\?.txt"), [1, 2, 3])
        self.refuses("*.none", saying="cannot open *.none")

    def test_bad_usage(self):
        for words, saying in [
            ("--timer 0", "--timer: expected"), ("--timer 2147483648", "--timer: expected"),
            ("--timer", "needs a value"), ("--start-timer 7", "at most"),
            ("--json=1", "takes no value"), ("--frob", "unknown option"), ("--jobs 2", "not an option of solve"),
            ("--format png", "hdu, luogu"), ("--start 1", "X,Y"), ("--open ,", "--open"),
            ("--resets -", "only one input"), ("missing.in", "cannot open missing.in"),
        ]:
            self.refuses(*words.split(), stdin="SE", saying=saying)
        self.refuses(env={"NIGHTMARE_BACKEND": "abacus"}, saying="abacus")
