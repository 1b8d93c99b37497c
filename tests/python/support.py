import os
import tempfile
import unittest
import warnings
from pathlib import Path

try:
    import numpy
except ImportError:
    numpy = None

needs_numpy = unittest.skipUnless(numpy, "NumPy is absent")
ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("NIGHTMARE", ROOT / "build" / "nightmare")

# 3 m by 2 m from (-1, -0.5): a wall with a door, and an unknown corner.
ROOM = [[205 if x > 26 and y < 3 else 0 if x == 15 and not 6 <= y < 14 else 254 for x in range(30)] for y in range(20)]


class Case(unittest.TestCase):
    """Each test has a folder of its own, and fails on a warning that it does not expect."""

    def setUp(self):
        folder, filters = tempfile.TemporaryDirectory(), warnings.catch_warnings()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        filters.__enter__()
        self.addCleanup(filters.__exit__)
        warnings.simplefilter("error")

    def write(self, name, contents):
        (self.folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return self.folder / name

    def write_rows(self, name, rows):
        return self.write(name, "".join(" ".join(map(str, row)) + "\n" for row in rows))

    def write_room(self):
        self.write("room.pgm", b"P5 30 20 255\n" + b"".join(map(bytes, ROOM)))
        return self.write("room.yaml", "image: room.pgm\nresolution: 0.1\norigin: [-1, -0.5, 0]\nnegate: 0\n"
                                       "occupied_thresh: 0.65\nfree_thresh: 0.196\n")

    def refuses(self, words, call, *arguments, **keywords):
        with self.assertRaises(ValueError) as caught:
            call(*arguments, **keywords)
        self.assertIn(words, str(caught.exception))
