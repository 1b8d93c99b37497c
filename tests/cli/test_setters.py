"""gen and validate."""
import hashlib

from harness import Case

KINDS = "mixed random detour revisit long heavy zero-left one-left sealed".split()


class Gen(Case):
    def mazes(self, *words):
        return self.nightmare("gen", "--seed", 7, *words).stdout

    def test_a_seed_gives_the_same_bytes_everywhere(self):
        text = "".join(self.mazes("--kind", kind, "--count", 3) for kind in KINDS) + self.mazes("--count", 500)
        self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], "f071a8d93f7efd4a")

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

    def test_packs_hold_the_longest_answers_known(self):
        for judge, longest in ("hdu", 57), ("luogu", 72):
            self.nightmare("gen", "--pack", judge, "--judge", judge)
            answers = " ".join(path.read_text() for path in (self.folder / judge).rglob("*.ans"))
            self.assertEqual(max(map(int, answers.split())), longest)

    def test_a_pack_overwrites_nothing(self):
        (self.folder / "test").mkdir()
        self.write("test/05-long.out", "mine")
        self.refuses("gen", "--pack", ".", "--layout", "oj", saying="05-long.out already exists")
        self.assertEqual(self.files(), ["test/05-long.out"])
        self.assertEqual((self.folder / "test/05-long.out").read_text(), "mine")

    def test_bad_usage(self):
        for words, saying in [("--size 9x8", "at most 8x8"), ("--size 1x1", "two cells"), ("--kind odd", "detour"),
                              ("--layout oj", "needs --pack"), ("--pack a --count 1", "chooses its own"),
                              ("--pack a --layout zip", "kattis or oj"), ("out.txt", "takes no FILE")]:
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
