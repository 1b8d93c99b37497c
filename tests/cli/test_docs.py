"""Runs each page's `console` blocks in order, in one folder. In expected output, ... stands for any text."""
import re
import shlex

from harness import BUILD, NIGHTMARE, ROOT, Case, built, needs_native

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def examples(text):
    return [part.split("\n", 1) for block in blocks("console", text) for part in re.split(r"(?m)^\$ ", block)[1:]]


class Docs(Case):
    @needs_native
    def test_examples_print_what_the_pages_say(self):
        for name in "examples", "include", "tests":
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "build").symlink_to(BUILD)
        flags = re.search(r"CMAKE_C_FLAGS:STRING=(.*)", (BUILD / "CMakeCache.txt").read_text())[1]
        setup = f'nightmare() {{ {shlex.join(NIGHTMARE)} "$@"; }}; cc() {{ command cc {flags} "$@"; }}; '
        self.assertGreater(sum(len(examples(page.read_text())) for page in PAGES), 20)
        for page in PAGES:
            for source in blocks("c", page.read_text()):
                self.write("first.c", source)
            for command, expected in examples(page.read_text()):
                with self.subTest(page=page.name, command=command):
                    shown = self.execute(["sh", "-c", f"exec 2>&1; {setup}{command}"], status=None).stdout
                    pattern = ".*".join(map(re.escape, expected.split("...")))
                    self.assertRegex(shown, re.compile(rf"\A{pattern}\Z", re.S))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_readme_picture_is_current(self):
        self.nightmare("show", ROOT / "examples" / "maze.txt", "-o", "maze.svg")
        self.assertEqual((self.folder / "maze.svg").read_text(), (ROOT / "docs" / "maze.svg").read_text())

    def test_every_option_is_documented(self):
        helps = [self.nightmare(name, "--help").stdout for name in "solve query show stress gen validate".split()]
        manual = (ROOT / "docs" / "nightmare.1").read_text().replace("\\-", "-")
        pages = "".join(page.read_text() for page in PAGES)
        for option in set(re.findall(r"--[a-z-]+", "".join(helps))):
            self.assertIn(option, manual)
            self.assertIn(option, pages)


class Examples(Case):
    def test_the_rover_keeps_to_its_first_plan(self):
        to_go = re.findall(r"(\d+) moves to go", self.execute(built("tests/game_loop")).stdout)
        self.assertEqual(list(map(int, to_go)), [61, 49, 37, 25, 13, 1, 0])

    def test_the_batch_judge_matches_the_oracle(self):
        mazes = self.nightmare("gen", "--seed", 3, "--count", 2000).stdout
        self.assertTrue(self.execute(built("tests/batch_judge"), mazes).stdout.split() == self.oracle(mazes).split())
        self.assertIn("line 3: expected a cell", self.execute(built("tests/batch_judge"), "1\n1 2\n2 7\n", 2).stderr)
