"""Files in the forms that people save and paste. expected.tsv gives each command line and its answers,
or after "told:" a word that its warning or error must hold."""
import shutil

from harness import ROOT, Case

FILES = ROOT / "tests" / "as-saved"


class AsSaved(Case):
    def test_each_line(self):
        shutil.copytree(FILES, self.folder, dirs_exist_ok=True)
        lines = (FILES / "expected.tsv").read_text().splitlines()[1:]
        self.assertGreaterEqual(len(lines), 52)
        for line in lines:
            arguments, expected = line.split("\t")
            with self.subTest(arguments):
                done = self.nightmare(*arguments.split(), status=None)
                if expected.startswith("told: "):
                    self.assertIn(done.returncode, (0, 2))
                    causes = [message.split(": ", 1)[-1] for message in done.stderr.splitlines()]
                    self.assertIn(expected.removeprefix("told: "), " ".join(causes))
                else:
                    self.assertEqual(done.returncode, 0, done.stderr)
                    for found, true in zip(done.stdout.split(), expected.split(), strict=True):
                        self.assertAlmostEqual(float(found), float(true), delta=1e-6 * abs(float(true)))
