import struct
import unittest
from xml.etree import ElementTree

from harness import DETOUR, DETOUR_TIMER, HAS_PNG, SHARED, Case, needs_posix, needs_shared


class Show(Case):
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

    def test_svg_is_well_formed_and_has_a_legend(self):
        for timer in 3, 4, "none":
            done = self.nightmare("show", "--timer", timer, "-o", "route.SVG", stdin=DETOUR)
            texts = [each.text for each in ElementTree.parse(self.folder / "route.SVG").findall(".//{*}text")]
            self.assertLessEqual({done.stdout.strip(), "start", "exit", "wall"}, set(texts))
            self.assertEqual("reachable" in texts, timer == 3)
        self.assertEqual(self.files(), ["route.SVG"])

    @unittest.skipUnless(HAS_PNG, "built without libpng")
    def test_png(self):
        with_caption = "S......E", (552, 132)
        for maze, size in (DETOUR, (360, 168)), with_caption, ("S" + "R" * 9998 + "E", (3374, 41)):
            self.nightmare("show", "-o", "route.png", stdin=maze)
            picture = (self.folder / "route.png").read_bytes()
            self.assertEqual((picture[1:4], struct.unpack(">II", picture[16:24])), (b"PNG", size))

    @unittest.skipIf(HAS_PNG, "built with libpng")
    def test_png_without_libpng(self):
        self.refuses("show", "-o", "route.png", stdin=DETOUR, saying="no libpng")
        self.assertEqual(self.files(), [])

    @needs_shared
    def test_berlin_fits_two_megabytes(self):
        self.nightmare("show", SHARED / "maps" / "Berlin_0_1024.map", "--start", "19,3", "--exit", "1005,1002",
                       "--timer", 900, "-o", "city.svg")
        self.assertLess((self.folder / "city.svg").stat().st_size, 2_000_000)
