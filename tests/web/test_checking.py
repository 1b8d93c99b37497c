"""Checking a visitor's program by its pasted output."""
import re

from browser import Visit, nightmare


class Checking(Visit):
    def setUp(self):
        super().setUp()
        self.visit()
        self.click("tab-check")

    def test_right_short_and_long_outputs(self):
        tests = self.copied("copy-tests")
        self.assertEqual(self.saved("save-tests", "hdu.txt"), tests)
        self.assertIn("Valid for hdu: 200 cases", nightmare("validate", "--strict", stdin=tests))
        right = nightmare(stdin=tests)
        for output, verdict in [(right.replace("\n", " \r\n"), "All 200 answers are right"),
                                ("\n".join(right.split()[:7]), "Missing output: 7 lines"),
                                ("Enter T:\n" + right, "Extra output: 201 lines")]:
            self.paste("output", output)
            self.expect("verdict", verdict)
            self.assertEqual(self.text("wrong-case"), "")

    def test_misreadings_are_named(self):
        tests = self.value("tests")
        for name, hint in [("never_revisits", "never revisits a cell"), ("lives_at_zero", "lives at 0: "),
                           ("dies_early", "dies a move early")]:
            program = self.solution(f"wrong/{name}.c")
            self.paste("output", program(tests))
            self.expect("misreading", hint)
            smallest = self.text("wrong-case-input")
            printed, right = re.search("printed “(.*)”, and the answer is (.*)\\.", self.text("wrong-case")).groups()
            self.assertEqual([printed, right], (program(smallest) + nightmare(stdin=smallest)).split())
            self.assertNotEqual(printed, right)
        self.click("open-case")
        self.assertEqual(self.copied("copy-hdu"), smallest)

    def test_the_smallest_wrong_case_is_shown(self):
        tests = self.value("tests")
        areas = [int(rows) * int(columns) for rows, columns in sizes_in(tests)]
        answers = nightmare(stdin=tests).split()
        wrong = range(20, 200, 9)
        self.paste("output", "\n".join("<i>" if case in wrong else answer for case, answer in enumerate(answers)))
        self.expect("verdict", "Wrong answer in 20 of 200")
        self.expect("wrong-case", f"case {min(wrong, key=areas.__getitem__) + 1}. Your program printed “<i>”")
        self.assertEqual(self.text("misreading"), "")

    def test_luogu_a_case_at_a_time(self):
        self.select("judge", "luogu")
        inputs = []
        for _ in range(10):
            inputs.append(self.value("tests"))
            self.assertIn("Valid for luogu", nightmare("validate", "--judge", "luogu", stdin=inputs[-1]))
            self.click("next-input")
        self.type("output", nightmare(stdin="".join(inputs[:3])))
        self.click("check-output")
        self.expect("verdict", "Go on with input 4")
        self.paste("output", nightmare("--allow-zero", stdin="".join(inputs)))
        self.expect("misreading", "lives at 0: ")
        self.select("judge", "luogu-joined")
        self.paste("output", nightmare(stdin=self.value("tests")))
        self.expect("verdict", "All 200")


def sizes_in(tests):
    lines = iter(tests.splitlines()[1:])
    for line in lines:
        yield line.split()
        for _ in range(int(line.split()[0])):
            next(lines)
