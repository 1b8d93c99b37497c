import random
import re
import subprocess
import unittest

from harness import DETOUR, DETOUR_TIMER, HAS_PNG, SHARED, needs_posix, needs_shared
from pictures import EXIT, FLOOR, INK, MARGIN, REACHABLE, RESET, UNKNOWN, WALL, PictureCase, Pixels, lightness

SWAMP = "1 1 1 1\n9 3 9 1\n1 1 1 1\n"
IN_SWAMP = ("--format", "costs", "--start", "0,0", "--exit", "2,2")
ROOM = ["?########", "?.......#", "?.......#", "?.......#", "?.......#", "?.......#", "?########"]


class Terminal(PictureCase):
    def test_a_route_that_doubles_back(self):
        self.assertEqual(self.nightmare("show", *DETOUR_TIMER, stdin=DETOUR).stdout, """\
Case 1: Out in 6 minutes, using 1 reset, with 1 left on the timer.

#####################
### S  >  *  >  E ###
######### R #########
#####################
S start  E exit  R reset used  > route  * passed twice  # wall

minute     0     1     2     3     4     5     6
x,y      0,0   1,0   2,0   2,1   2,0   3,0   4,0
timer      4     3     2   1>4     3     2     1
       start             reset again        exit
""")

    def test_why_there_is_no_route(self):
        shown = self.nightmare("show", "--timer", 3, stdin=DETOUR).stdout
        for words in "The timer is too short: 4 would do", " S  o  o  .  E ", "With a timer of 4: out in 6":
            self.assertIn(words, shown)
        self.assertIn("Walls cut", self.nightmare("show", stdin="S#E").stdout)
        self.assertIn("no exit", self.nightmare("show", stdin="S.").stdout)
        self.assertIn("start timer is too short", self.nightmare("show", "--start-timer", 1, stdin="SE").stdout)

    def test_choosing_a_case(self):
        self.write("two", "SE\n\nS.E\n")
        self.assertEqual(self.nightmare("show", "two").stdout.count("Out in"), 2)
        self.assertTrue(self.nightmare("show", "two", "--case", 2).stdout.startswith("Case 2: Out in 2"))
        self.assertTrue(self.nightmare("show", "two", "-o", "a.svg").stdout.startswith("Out in 1 minute,"))
        self.refuses("show", "two", "--case", 3, saying="no case 3")
        self.refuses("show", "two", "-o", "a.gif", saying=".svg or .png")

    @needs_posix
    def test_colour_and_unicode_only_where_they_show(self):
        self.write("maze", DETOUR)
        self.assertIn("\x1b[", self.on_terminal("show", "maze"))
        self.assertTrue(self.on_terminal("show", "maze").isascii())
        self.assertNotIn("\x1b", self.on_terminal("show", "maze", NO_COLOR="1"))
        self.assertIn("→", self.on_terminal("show", "maze", LANG="en_US.UTF-8"))

    @needs_posix
    def test_a_map_fits_the_terminal_or_points_to_a_picture(self):
        self.write("maze", "S" + "R" * 38 + "E")
        for columns in 40, 41, 90, 130:
            lines = self.on_terminal("show", "maze", columns=columns, NO_COLOR="1").splitlines()
            self.assertLessEqual(max(map(len, lines[1:])), columns)
            self.assertIn("S" + "R" * 38 + "E", "".join(lines).replace(" ", ""))
        self.assertIn("-o route.svg", self.on_terminal("show", "maze", columns=39))

class Sentences(PictureCase):
    def check(self, *cases):
        for maze, options, sentence in cases:
            with self.subTest(maze=maze, options=options):
                self.assertEqual(self.sentence("show", *options.split(), stdin=maze), sentence)

    def test_a_start_timer_runs_even_with_no_timer(self):
        options = "--timer none --start-timer 3"
        self.check(("S.E", options, "Out in 2 minutes, using 0 resets, with 1 left on the timer."),
                   ("S.R..R.E", options, "Out in 7 minutes, using 1 reset, after which nothing runs down."),
                   ("S.R.E", "--timer none", "Out in 4 minutes, with no timer."))

class Pictures(PictureCase):
    def test_svg_is_well_formed_and_has_a_legend(self):
        for timer in 3, 4, "none":
            done = self.nightmare("show", "--timer", timer, "-o", "route.SVG", stdin=DETOUR)
            texts = self.texts("route.SVG")
            self.assertLessEqual({done.stdout.strip(), "start", "exit", "wall"}, set(texts))
            self.assertEqual("reachable" in texts, timer == 3)
        self.assertEqual(self.files(), ["route.SVG"])

    def test_walls_markers_and_route_are_where_they_belong(self):
        for pixels in self.pictures("show", *DETOUR_TIMER, stdin=DETOUR):
            self.assertEqual([pixels.ground(x, 1) for x in range(5)], [WALL, WALL, FLOOR, WALL, WALL])
            self.assertEqual([pixels.at(0.3, 0.5), pixels.at(4.68, 0.5), pixels.at(2.5, 1.72)], [INK, EXIT, RESET])
            self.assertEqual([pixels.at(1.25, 0.5), pixels.at(1.8, 0.5)], ["5ec962", "21918c"])
            self.assertGreater(pixels.count_below(2, EXIT), 50)

    def test_no_way_out_shows_the_reach(self):
        for pixels in self.pictures("show", "--timer", 3, stdin=DETOUR):
            self.assertEqual([pixels.ground(x, 0) for x in range(5)], [REACHABLE] * 3 + [FLOOR] * 2)

    def test_a_range_fades_with_distance(self):
        for pixels in self.pictures("show", "--start", "0,0", "--timer", 4, stdin="......"):
            near, far = lightness(pixels.ground(1, 0)), lightness(pixels.ground(3, 0))
            self.assertTrue(near < far < lightness(FLOOR))
            self.assertEqual(pixels.ground(4, 0), FLOOR)
        self.assertLessEqual({"1 minute", "3 minutes"}, set(self.texts()))

    @unittest.skipUnless(HAS_PNG, "built without libpng")
    def test_a_long_map_is_scaled_down(self):
        self.nightmare("show", "-o", "route.png", stdin="S" + "R" * 9998 + "E")
        pixels = Pixels(self.folder / "route.png", 1, 20)
        self.assertEqual((pixels.width, pixels.at(3333 + 8, 0)), (3374, EXIT))

    @unittest.skipIf(HAS_PNG, "built with libpng")
    def test_png_without_libpng(self):
        self.refuses("show", "-o", "route.png", stdin=DETOUR, saying="no libpng")
        self.assertEqual(self.files(), [])

    def test_an_svg_of_noise_is_within_the_limits_of_xml_readers(self):
        side, cells = 4096, bytes(b"#.#.#.ER"[byte % 8] for byte in range(256))
        noise = random.Random(1).randbytes(side * side // 2).translate(cells)
        self.write("noise", b"S" + b"\n".join(noise[i:i + side] for i in range(0, len(noise), side))[1:])
        self.nightmare("show", "noise", "-o", "noise.svg")
        picture = (self.folder / "noise.svg").read_bytes()
        self.assertGreater(len(picture), 12_000_000)
        self.assertLess(picture.count(b"<"), 10_000)
        subprocess.run(["xmllint", "--noout", self.folder / "noise.svg"], check=True)

    @needs_shared
    def test_berlin_fits_a_fifth_of_a_megabyte(self):
        self.nightmare("show", SHARED / "maps" / "Berlin_0_1024.map", "--start", "19,3", "--exit", "1005,1002",
                       "--timer", 900, "-o", "city.svg")
        self.assertLess((self.folder / "city.svg").stat().st_size, 200_000)
