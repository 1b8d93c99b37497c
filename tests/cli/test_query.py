import random

from harness import DETOUR, DETOUR_TIMER, SHARED, Case, needs_shared


class Query(Case):
    def test_marks_on_the_map_are_floor(self):
        done = self.nightmare("query", self.write("map", "S.E.S\n##R##\n"), "-", *DETOUR_TIMER,
                              stdin="0 0 4 0\n1 0 1 0\n0 0 0 1\n")
        self.assertEqual(done.stdout, "6\n0\n-1\n")
        self.assertIn("3:5: case 3: warning: the goal, 0,1, is a closed cell", done.stderr)

    def test_reasons_only_with_explain(self):
        words = "query", self.write("map", DETOUR), self.write("list", "0 0 4 0\n0 1 0 0\n"), "--timer", 3, "--json"
        self.assertEqual(self.objects(*words)[0], {"case": 1, "minutes": -1, "route": []})
        self.assertEqual([(each["reason"], each["least_timer"]) for each in self.objects(*words, "--explain")],
                         [("timer", 4), ("closed_end", None)])

    def test_errors(self):
        self.write("map", DETOUR)
        done = self.refuses("query", "map", "-", stdin="0 0 1 0\n0 0 5 0\n", saying="2:5: case 2: expected a goal")
        self.assertEqual(done.stdout, "1\n")
        self.refuses("query", self.write("two", "..\n\n..\n"), "-", saying="two:3:1: case 2: expected one map")
        self.refuses("query", self.write("none", "0\n"), "-", saying="no cases")
        self.refuses("query", "map", saying="needs a MAP and QUERIES")
        self.refuses("query", "-", "-", saying="only one input")

    def test_a_column_of_start_timers(self):
        words = "query", self.write("map", DETOUR), "-", "--start-timer", 4
        header = "sx,sy,gx,gy,start_timer\n0,0,4,0,6\n"
        self.assertEqual(self.answers(*words, stdin=header + "0,0,4,0,\n0,0,4,0,3\n"), [4, 6, -1])
        for bad in "7", "-1", "2.5":
            done = self.refuses(*words, stdin=f"{header}0,0,4,0,{bad}\n", saying="3:9: case 2: expected a start_timer")
            self.assertEqual(done.stdout, "4\n")

    def test_ends_that_the_radius_closed(self):
        words = "query", self.write("map", ".....\n" * 3), self.write("list", "1 1 3 1\n1 1 3 0\n"), "--radius", 1
        done = self.nightmare(*words)
        self.assertEqual(done.stdout, "2\n-1\n")
        self.assertRegex(done.stderr, "list:2:5: case 2: warning: the goal 3,0 .*--snap")
        done = self.nightmare(*words, "--snap", 1)
        self.assertEqual(done.stdout, "2\n2\n")
        self.assertRegex(done.stderr, "list:2:5: case 2: note: the goal 3,0 .*3,1")

    def test_each_answer_comes_when_its_query_is_complete(self):
        process = self.start("query", self.write("map", DETOUR), "-")
        for goal in range(5):
            self.assertEqual(self.reply(process, f"0 0 {goal} 0\n"), f"{goal}\n")

    def test_threads_pipes_and_the_index_change_nothing(self):
        rng = random.Random(1)
        rows = ["".join(rng.choices("#.R", [20, 70, 10], k=60)) for _ in range(60)]
        queries = "".join(" ".join(str(rng.randrange(60)) for _ in range(4)) + "\n" for _ in range(3000))
        words = "query", self.write("map", "\n".join(rows)), self.write("list", queries)
        for more, index in [(["--index-memory", 0], "no index"), ([], "an index of"), (["--json"], "an index of")]:
            self.assertRegex(self.nightmare(*words, *more, "--stats").stderr, f"3000 queries in .*, with {index}")
        plain = self.answers(*words, "--index-memory", 0, "--jobs", 1)
        self.assertGreater(max(plain), 60)
        self.assertEqual(self.answers(*words, "--jobs", 3), plain)
        routes = self.objects(*words, "--explain", "--jobs", 1)
        self.assertEqual([each["minutes"] for each in routes], plain)
        self.assertEqual([each["case"] for each in routes], list(range(1, 3001)))
        self.assertTrue(self.objects(*words, "--explain", "--jobs", 5) == routes)
        self.assertTrue(self.objects("query", "map", "-", "--explain", stdin=queries) == routes)

    def test_more_queries_than_one_block(self):
        queries = "".join(f"0 0 {i % 5} 0\n" for i in range(70000))
        answers = self.answers("query", self.write("map", DETOUR), self.write("list", queries))
        self.assertTrue(answers == [i % 5 for i in range(70000)])

    @needs_shared
    def test_published_lengths_of_maze512(self):
        scenario = SHARED / "maps" / "maze512-1-0.map.scen"
        lengths = [int(line.split()[8]) for line in scenario.read_text().splitlines()[1:] if line]
        self.assertEqual(len(lengths), 11960)
        self.assertTrue(self.answers("query", scenario.with_suffix(""), scenario, "--timer", "none") == lengths)

    @needs_shared
    def test_all_published_lengths_with_diagonals(self):
        total = 0
        for scenario in sorted((SHARED / "maps").glob("*.scen")):
            rows = [line.split() for line in scenario.read_text().splitlines()[1:] if line]
            answers = self.answers("query", scenario.with_name(rows[0][1].split("/")[-1]), scenario,
                                   "--diagonal", "sqrt2", "--timer", "none")
            self.assertEqual(len(answers), len(rows))
            for minutes, row in zip(answers, rows):
                # Some lengths are published with only six figures.
                self.assertAlmostEqual(minutes, float(row[8]), delta=1e-6 + 6e-6 * minutes, msg=row)
            total += len(rows)
        self.assertEqual(total, 17790)
