"""ROS maps, images and the radius, through the command."""
import math
import re
import unittest

from harness import HAS_PNG, ROOT, SHARED, Case, built, needs_shared, needs_yaml

ROS = SHARED / "ros"
OFFICE = ROOT / "examples" / "office.yaml"
CHARGERS = ROOT / "examples" / "chargers.csv"
KEYS = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
GREYS = {"#": 0, "?": 205, ".": 254}


def pgm(*rows):
    return f"P5\n{len(rows[0])} {len(rows)}\n255\n".encode() + bytes(GREYS[cell] for cell in "".join(rows))


class Robots(Case):
    def ros(self, *rows, resolution="0.05", origin="0, 0, 0"):
        (self.folder / "maps").mkdir(exist_ok=True)
        self.write("maps/floor é.pgm", pgm(*rows))
        return self.write("maps/floor.yaml",
                          f"image: floor é.pgm\nresolution: {resolution}\norigin: [{origin}]\n{KEYS}")

    def printed(self, *words, **more):
        return self.nightmare(*words, **more).stdout.split()


class Images(Robots):
    def test_an_image_is_a_maze_in_cells_from_a_file_or_a_pipe(self):
        image, ends = pgm(".#.", "..."), ("--start", "0,0", "--exit", "2,0")
        self.assertEqual(self.answers("solve", self.write("maze.dat", image), *ends), [4])
        self.assertEqual(self.answers("solve", *ends, stdin=image), [4])
        self.assertEqual(self.answers("solve", *ends, "--legend", "0=3", stdin=image), [4])
        self.assertEqual(self.answers("solve", *ends, "--legend", "0=floor", stdin=image), [2])
        self.refuses("solve", stdin=image, saying="--start")
        self.refuses("solve", *ends, stdin=image[:-1], saying="cut off")
        self.refuses("solve", *ends, stdin="P5 99999 99999 255\n", saying="268435456")

    def test_costs_may_be_a_pgm(self):
        costs = self.write("costs.pgm", "P2 3 1 9\n1 2 3\n")
        self.assertEqual(self.answers("solve", "--costs", costs, stdin="S.E\n\nE.S\n"), [5, 3])
        self.refuses("solve", "--costs", costs, stdin="S..E\n", saying="4 wide")
        for name in costs, self.write("costs.csv", "1,2,3\n"):
            as_map = "solve", name, "--format", "costs", "--start", "0,0", "--exit", "2,0"
            self.assertEqual((self.answers(*as_map), self.answers(*as_map, "--legend", "2=wall")), ([5], [-1]))

    def test_the_radius_works_on_text_in_cells(self):
        maze = ".....\nS...E\n.....\n"
        self.refuses("solve", "--radius", 1, stdin=maze, saying="--snap 1")
        done = self.nightmare("solve", "--radius", 1, "--snap", 1, stdin=maze)
        self.assertEqual(done.stdout.split(), ["2"])
        self.assertIn("snapped to 3,1", done.stderr)
        self.refuses("solve", "--snap", 1, stdin=maze, saying="--radius")
        self.refuses("solve", "--unknown", "open", stdin=maze, saying="ROS")


@needs_yaml
class Metres(Robots):
    def test_timers_round_down_and_reserves_up(self):
        trip = "solve", self.ros("." * 8), "--start", "0,0", "--exit", "0.3,0"
        for rules, answer in [("", "0.3"), ("--timer 0.3", "-1"), ("--timer 0.3 --allow-zero", "0.3"),
                              ("--timer 0.299999 --allow-zero", "-1"),
                              ("--timer 0.4 --reserve 0.1 --allow-zero", "0.3"),
                              ("--timer 0.4 --reserve 0.100001 --allow-zero", "-1")]:
            self.assertEqual(self.printed(*trip, *rules.split()), [answer], rules)

    def test_routes_and_lists_are_in_the_maps_frame(self):
        floor = self.ros("..", "..", resolution="0.5", origin="-1, 2, 0")
        [answer] = self.objects("solve", floor, "--start=-1,2", "--exit=-0.5,2.5", "--json")
        self.assertEqual([(step["x"], step["y"]) for step in answer["route"]], [(-0.75, 2.25), (-0.25, 2.75)])
        self.assertAlmostEqual(answer["minutes"], math.sqrt(0.5), 5)
        self.assertEqual(self.printed("query", floor, "-", "--diagonal", "none", stdin="-1 2 -0.1 2.9\n"), ["1"])
        self.refuses("query", floor, "-", stdin="-1 2 0 2\n", saying="x from -1 to 0 m")

    def test_unknown_cells_are_closed_and_a_failure_says_so(self):
        trip = "solve", self.ros(".?."), "--start", "0,0", "--exit", "0.1,0"
        closed, opened = self.nightmare(*trip), self.nightmare(*trip, "--unknown", "open")
        self.assertEqual((closed.stdout.split(), opened.stdout.split(), opened.stderr), (["-1"], ["0.1"], ""))
        self.assertIn("Nav2", closed.stderr)

    def test_a_snap_never_passes_a_wall(self):
        floor = self.ros(*[".#......"] * 5)
        trip = "solve", floor, "--radius", "0.05", "--exit", "0.3,0.1"
        self.refuses(*trip, "--start", "0.1,0.1", saying="--snap 0.05")
        done = self.nightmare(*trip, "--start", "0.1,0.1", "--snap", "0.05")
        self.assertEqual(done.stdout.split(), ["0.15"])
        self.assertIn("0.175,0.125", done.stderr)
        self.refuses(*trip, "--start", "0,0.1", "--snap", 9, saying="radius")

    def test_a_missing_image_is_named_with_its_place(self):
        floor = self.ros("..")
        (self.folder / "maps" / "floor é.pgm").unlink()
        done = self.refuses("solve", floor, "--start", "0,0", "--exit", "0,0", saying="floor.yaml:1:8")
        self.assertIn("floor é.pgm", done.stderr)

    def test_the_example_agrees_with_the_command(self):
        chargers = re.findall(r"[-.\d]+", CHARGERS.read_text())
        stops = self.execute([*built("tests/robot_trip"), OFFICE, -1, 4, 9, 0, *chargers]).stdout
        self.assertEqual(re.findall(r"after (\S+) m", stops)[-1:],
                         self.printed("solve", OFFICE, "--radius", 0.3, "--snap", 0.5, "--resets", CHARGERS,
                                      "--timer", 40, "--arrive-with", "safe", "--start=-1,4", "--exit", "9,0"))


@needs_yaml
@needs_shared
class PublicMaps(Robots):
    def open_cells(self, name, charger, *options):
        done = self.nightmare("cover", ROS / name, "--json", "--timer", 1, "--resets", "-", *options, stdin=charger)
        return sum(map(int, re.findall(r'"(?:served|one_way|out_of_reach)": ?(\d+)', done.stdout))), done.stderr

    def test_free_cells_are_those_that_the_thresholds_name(self):
        for name, area, darkest, charger in [("TenByTen", 10 * 10, 206, "0 9"), ("depot", 604 * 307, 192, "5 5"),
                                             ("tb3_sandbox", 384 * 384, 206, "0.5 0.5"),
                                             ("warehouse", 1006 * 1674, 230, "0 0")]:
            free = sum(grey >= darkest for grey in (ROS / f"{name}.pgm").read_bytes()[-area:])
            count, warnings = self.open_cells(f"{name}.yaml", charger)
            self.assertEqual((count, "205" in warnings), (free, name == "depot"), name)

    @unittest.skipUnless(HAS_PNG, "built without libpng")
    def test_a_png_with_a_yaw_equals_its_pgm(self):
        count, warnings = self.open_cells("testmap.yaml", "2 3.05")
        self.assertEqual(count, sum(grey >= 206 for grey in (ROS / "testmap.pgm").read_bytes()[-100:]))
        self.assertIn("yaw", warnings)

    def test_a_safe_trip_in_the_warehouse_ends_in_range_of_a_charger(self):
        robot = (ROS / "warehouse.yaml", "--radius", 0.3, "--timer", 40,
                 "--resets", self.write("chargers.csv", "x,y\n0,0\n"))
        trip = "solve", *robot, "--start", "0,-20", "--exit", "0,12", "--json"
        [plain], [safe] = self.objects(*trip), self.objects(*trip, "--arrive-with", "safe")
        self.assertGreater(safe["minutes"], plain["minutes"])
        for answer, gets_home in (plain, False), (safe, True):
            end = answer["route"][-1]
            [home] = self.printed("solve", *robot, f"--start={end['x']},{end['y']}", "--exit", "reset",
                                  "--start-timer", end["timer"])
            self.assertEqual(home != "-1", gets_home)
        [cover] = self.objects("cover", *robot, "--json")
        self.assertTrue(cover["served"] > 100_000 and cover["one_way"] > 100_000, cover)
        self.nightmare("show", *trip[1:-1], "--arrive-with", "safe", "-o", "trip.svg")
        self.assertIn(" m<", (self.folder / "trip.svg").read_text())
