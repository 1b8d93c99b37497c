"""gen and validate."""
import hashlib
import re

from harness import Case, built, needs_native

KINDS = "mixed random detour revisit long heavy zero-left one-left sealed".split()


class Gen(Case):
    def mazes(self, *words):
        return self.nightmare("gen", "--seed", 7, *words).stdout

    def test_a_seed_gives_the_same_bytes_everywhere(self):
        text = "".join(self.mazes("--kind", kind, "--count", 3) for kind in KINDS) + self.mazes("--count", 500)
        self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], "f071a8d93f7efd4a")

    def test_a_seed_gives_the_packs_of_version_1_0(self):
        for judge, digest in ("hdu", "10afea1ee4d60767"), ("luogu", "31f3f71b6ea75b52"):
            self.nightmare("gen", "--pack", judge, "--judge", judge)
            data = self.folder / judge / "data"
            text = "".join(f"{path.relative_to(data)}\n{path.read_text()}" for path in sorted(data.rglob("*.*")))
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], digest)
            answers = " ".join(path.read_text() for path in data.rglob("*.ans"))
            self.assertEqual(max(map(int, answers.split())), {"hdu": 57, "luogu": 72}[judge])

    def test_kinds_follow_the_variant(self):
        for timer, size in (4, "8x8"), (8, "8x8"), (12, "9x6"), (8, "64x64"), (40, "20x30"):
            variant = "--timer", timer, "--max-size", size

            def pairs(kind, *other_rules):
                mazes = self.mazes(*variant, "--kind", kind, "--count", 12)
                self.nightmare("validate", "--strict", *variant, stdin=mazes)
                return zip(self.answers("--timer", timer, stdin=mazes), self.answers(*other_rules, stdin=mazes))

            with self.subTest(variant):
                self.assertTrue(all(ours != lax for ours, lax in pairs("zero-left", "--timer", timer, "--allow-zero")))
                self.assertTrue(all(0 < ours != tight for ours, tight in pairs("one-left", "--timer", timer - 1)))
                self.assertTrue(all(ours > free for ours, free in pairs("detour", "--timer", "none")))

    def test_the_oddest_variants_are_legal(self):
        for timer, size in (2, "1x2"), (3, "2x1"), (1000000, "3x3"), (6, "64x1"):
            variant = "--timer", timer, "--max-size", size
            self.nightmare("validate", "--strict", *variant, stdin=self.mazes(*variant, "--count", 60))
        self.nightmare("validate", stdin=self.mazes("--max-size", "9x8", "--size", "9x8"), status=1)

    @needs_native
    def test_a_kattis_pack_is_a_whole_package(self):
        for name, timer, words in ("a", 6, ()), ("b", 7, ("--judge", "luogu", "--timer", 7, "--max-size", "4x11")):
            self.nightmare("gen", "--pack", name, *words)
            pack = self.folder / name
            self.assertRegex((pack / "problem.yaml").read_text(), r"^name: .*\nuuid: [-0-9a-f]{36}\n")
            self.assertIn(f"back to ${timer}$", (pack / "problem_statement/problem.en.tex").read_text())
            solution = self.compile(pack / "submissions/accepted/breadth_first.c", "-Wall", "-Werror")
            validator = self.compile(pack / "input_validators/validate.c", "-Wall", "-Werror")
            for path in pack.rglob("*.in"):
                self.execute([validator], path.read_text(), status=42)
                answers = self.execute([solution], path.read_text()).stdout
                self.assertEqual(answers, path.with_suffix(".ans").read_text())
            for maze in "1 2\n2 3 \n", "1 2\n2 2\n", "1 2\n2 03\n", "1 2\n2 3\n\n", "9 1\n2\n3\n" + "1\n" * 7, "":
                self.execute([validator], "1\n" * (name == "a") + maze, status=43)

    def test_a_problem_keeps_its_own_files(self):
        self.write("problem.yaml", "mine")
        self.assertIn("only tests", self.nightmare("gen", "--pack", ".").stderr)
        self.assertEqual([name for name in self.files() if not name.startswith("data/")], ["problem.yaml"])
        self.assertEqual((self.folder / "problem.yaml").read_text(), "mine")

    def test_the_breeder_of_extremes(self):
        report = self.execute([*built("tests/breed_extremes"), 8, 20000, 1]).stdout
        in_use, found, drawing = re.search(r"LONGEST_ANSWER: (\d+) in use, (\d+) found: ([^\r\n]*)", report).groups()
        self.assertEqual([int(in_use), int(found)], [57, *self.answers(stdin=drawing.replace(" ", "\n"))])
        self.assertGreater(int(found), 14)

    def test_every_kind_is_legal_at_any_size(self):
        for kind in KINDS:
            for size in "1x2", "3x1", "2x5":
                mazes = self.mazes("--kind", kind, "--size", size, "--count", 2)
                self.assertEqual(mazes.splitlines()[1], size.replace("x", " "))
                self.nightmare("validate", "--strict", stdin=mazes)
        largest = self.mazes("--judge", "luogu", "--size", "9x9")
        self.nightmare("validate", "--strict", "--judge", "luogu", stdin=largest)

    def test_kinds_are_what_they_say(self):
        def pairs(kind, *other_rules):
            mazes = self.mazes("--kind", kind, "--count", 40)
            return zip(self.answers(stdin=mazes), self.answers(*other_rules, stdin=mazes))

        self.assertTrue(all(ours > free for ours, free in pairs("detour", "--timer", "none")))
        self.assertTrue(all(free == -1 for _, free in pairs("sealed", "--timer", "none")))
        self.assertTrue(all(ours != lax for ours, lax in pairs("zero-left", "--allow-zero")))
        self.assertTrue(all(0 < ours != tight for ours, tight in pairs("one-left", "--timer", 5)))
        self.assertGreaterEqual(min(self.answers(stdin=self.mazes("--kind", "long", "--count", 4))), 40)
        for each in self.objects("--json", stdin=self.mazes("--kind", "revisit", "--count", 40)):
            self.assertLess(len({(step["x"], step["y"]) for step in each["route"]}), len(each["route"]))

    def test_packs(self):
        for layout, folders, ending in ("kattis", {"sample", "secret"}, ".ans"), ("oj", {"test"}, ".out"):
            self.nightmare("gen", "--pack", f"new/{layout}", "--layout", layout)
            inputs = list((self.folder / "new" / layout).rglob("*.in"))
            self.assertEqual({path.parent.name for path in inputs}, folders)
            for path in inputs:
                self.nightmare("validate", "--strict", stdin=path.read_text())
                self.assertEqual(path.with_suffix(ending).read_text(), self.oracle(path.read_text()))

    def test_a_pack_overwrites_nothing(self):
        (self.folder / "test").mkdir()
        self.write("test/05-long.out", "mine")
        self.refuses("gen", "--pack", ".", "--layout", "oj", saying="05-long.out already exists")
        self.assertEqual(self.files(), ["test/05-long.out"])
        self.assertEqual((self.folder / "test/05-long.out").read_text(), "mine")

    def test_bad_usage(self):
        for words, saying in [("--size 9x8", "at most 8x8"), ("--size 1x1", "two cells"), ("--kind odd", "detour"),
                              ("--layout oj", "needs --pack"), ("--pack a --count 1", "chooses its own"),
                              ("--pack a --layout zip", "kattis or oj"), ("out.txt", "takes no FILE"),
                              ("--max-size 65x1", "64x64"), ("--max-size 1x1", "1x2"), ("--timer none", "from 2")]:
            self.refuses("gen", *words.split(), saying=saying)


class Validate(Case):
    def places(self, text, *words, status=1):
        lines = self.nightmare("validate", *words, stdin=text, status=status).stderr.splitlines()
        return [":".join(line.split(":")[1:3]) for line in lines]

    def test_each_fault_has_its_place(self):
        for text, places in [
            ("", ["1:1"]), ("0\n", ["1:1"]), ("\ufeff1\n1 2\n2 3\n", ["1:1"]), ("2\n1 2\n2 3\n", ["4:1"]),
            ("1\n1 9\n2 3 1 1 1 1 1 1 1\n", ["2:3"]), ("1\n1 2\n2 3\n4\n", ["4:1"]),
            ("1\n1 6\n2 3 5 01 +1 ３\n", ["3:5", "3:7", "3:10", "3:13"]),
            ("2\n1 3\n2 2 1\n1 3\n3 2 3\n", ["3:3", "2:1", "5:5"]),
        ]:
            self.assertEqual(self.places(text), places, text)
        self.assertEqual(self.places("1 2\n2 3\n1 2\n2 3\n", "--judge", "luogu"), ["3:1"])

    def test_any_line_end_counts_one_line(self):
        for end in "\n", "\r\n", "\r":
            self.assertIn("3:3", self.places("1\n1 3\n2 7 3\n".replace("\n", end)))

    def test_untidy_whitespace_is_an_error_only_under_strict(self):
        for text, place in [("1\n1 2\n2 3 \n", "3:4"), ("1\n1 2\n2 3", "3:4"), ("1\r\n1 2\n2 3\n", "1:2"),
                            ("1\n1 2\n2  3\n", "3:3"), (" 1\n1 2\n2 3\n", "1:1"), ("1\n1 2\n2 3\n\n", "4:1"),
                            ("1\n1 2\n2\n3\n", "3:2")]:
            self.assertEqual(self.places(text, status=0), [place], text)
            self.assertEqual(self.places(text, "--strict"), [place], text)

    def test_kattis_statuses(self):
        self.assertEqual(self.places("1\n1 2\n2 3\n", "--kattis", "--strict", status=42), [])
        self.assertEqual(self.places("1\n1 2\n2 1\n", "--kattis", status=43), ["2:1"])
        self.refuses("validate", "--kattis", "missing.in", saying="cannot open")
        self.assertEqual(self.places("1\n1 2\n2 3\n", "--kattis", "--constraints_file", "limits", status=42), [])
        self.refuses("validate", "--constraints_file", "limits", saying="needs --kattis")
