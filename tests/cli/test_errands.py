"""Stops, waits and waypoints, as the command takes and prints them."""
import itertools
import math
import random

from harness import ROOT, Case, needs_yaml

ROOM = "L..X.\n.X.R.\nS...L\n"
LITTER = ("--legend", "X=wall,L=stop", "--allow-zero")


def fewest_moves(rows, energy):
    """LeetCode 3568, breadth first over cell, energy and litter collected."""
    cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "X"}
    litter = frozenset(at for at, mark in cells.items() if mark == "L")
    states = seen = {(at, energy, litter) for at, mark in cells.items() if mark == "S"}
    for moves in itertools.count():
        if not states or any(not left for _, _, left in states):
            return moves if states else -1
        states = {(to, energy if cells[to] == "R" else fuel - 1, left - {to}) for (x, y), fuel, left in states if fuel
                  for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if to in cells} - seen
        seen = seen | states


class Stops(Case):
    def test_rooms_of_litter(self):
        rng = random.Random(1)
        rooms = []
        for _ in range(60):
            cells = ["S", *rng.choices("LRX.", (2, 3, 3, 17), k=29)]
            rng.shuffle(cells)
            rooms.append(["".join(cells[first:first + 6]) for first in range(0, 30, 6)])
        for energy in 3, 6:
            self.assertEqual(self.answers(*LITTER, "--timer", energy, stdin="\n\n".join(map("\n".join, rooms))),
                             [fewest_moves(room, energy) for room in rooms])

    def test_the_order_is_that_of_the_command_line_or_the_best(self):
        line = ("--timer", "none", "--json", "--via", "4,0", "--stops", self.write("stops", "x,y\n1,0\n3,0\n"),
                "--via", "2,0")
        for more, minutes, order in [((), 10, [0, 1, 2, 3]), (("--any-order",), 4, [1, 3, 2, 0]),
                                     (("--exit", "start"), 12, [0, 1, 2, 3])]:
            done = self.nightmare(*line, *more, stdin="S....")
            [answer] = self.objects(*line, *more, stdin="S....")
            self.assertEqual((answer["minutes"], answer["order"], done.stderr), (minutes, order, ""))

    def test_an_exit_before_the_last_stop_is_floor(self):
        self.assertEqual(self.answers("--via", "3,0", stdin="SE.."), [5])

    def test_no_way_names_a_lost_stop_or_the_least_timers(self):
        done = self.nightmare("--via", "1,0", "--via", "3,0", stdin="S.#.")
        self.assertEqual(done.stdout, "-1\n")
        self.assertIn("stop 1 at 3,0", done.stderr)
        self.assertEqual(self.objects("--via", "3,0", "--json", stdin="S.#.")[0]["lost_stop"], 0)
        self.assertIn("from stop 0 at 3,0", self.nightmare("show", "--via", "3,0", stdin="S.#.").stdout)
        [answer] = self.objects("--via", "0,0", "--json", "--start-timer", 2, stdin=".S.R..E")
        self.assertEqual((answer["reason"], answer["least_timer"], answer["least_start_timer"]),
                         ("start_timer", None, 5))
        [answer] = self.objects("--via", "0,0", "--json", "--timer", 4, stdin=".S.R..E")
        self.assertEqual((answer["reason"], answer["least_timer"], answer["least_start_timer"]), ("timer", 5, None))

    def test_bad_stops_are_refused(self):
        many = [f"--via={x},0" for x in range(17)]
        for words, maze, saying in [
            (["--via", "1,0"], "S#E", "--via on an open cell, found 1,0, which is a wall"),
            (["--stops", self.write("far", "1 0\n9 0\n")], "S.E", "far:2:1"),
            (["--stops", self.write("none", "# no picks\n")], "S.E", "none: expected stops"),
            (["--stops", "far", "--stops", "none"], "S.E", "expected one file"),
            ([*many, "--any-order"], "S" + "." * 20, "at most 16 stops in any order, found 17"),
            (["--legend", "L=stop"], "S" + "L" * 17, "at most 16 stops"),
            (["--legend", "L=stop", "--via", "1,0"], "S.L", "need --any-order"),
            (["--any-order"], "S.E", "--any-order needs stops"),
            (["--via", "1,0", "--nearest"], "S.E", "--nearest cannot go with stops"),
            (["--exit", "start", "--exit", "reset"], "S.R", "cannot both name the goal"),
            (["--timer", "none", "--reset-time", 1], "S.E", "a timer to go with it"),
            (["cover", "--legend", "L=stop"], "R.L", "only solve and show"),
        ]:
            with self.subTest(words):
                self.refuses(*words, stdin=maze, saying=saying)
        self.assertEqual(self.answers(*many, "--timer", "none", stdin="S" + "." * 20), [16])

    def test_views_number_the_stops_and_mark_each_wait(self):
        words = ("show", *LITTER, "--timer", 6, "--reset-time", 2)
        view = self.nightmare(*words, stdin=ROOM).stdout
        for part in "Done in 10 minutes, by 2 stops (0, 1), counting 1 wait of 2 minutes", "@0", "@1", " W ", "0>6":
            self.assertIn(part, view)
        self.nightmare(*words, "-o", "room.svg", stdin=ROOM)
        for label in "0", "1", "W":
            self.assertIn(f">{label}</text>", (self.folder / "room.svg").read_text())


class Waits(Case):
    def test_the_start_and_the_goal_are_floor_too(self):
        self.assertEqual(self.answers("--start", "0,0", "--start-timer", 1, "--reset-time", 7, stdin="R.E"), [9])
        [answer] = self.objects("--exit", "3,0", "--arrive-with", 6, "--reset-time", 7, "--waypoints", stdin="S..R")
        self.assertEqual((answer["minutes"], answer["waypoints"][-1]),
                         (10, {"x": 3, "y": 0, "minute": 3, "timer": 3, "yaw": 0, "charge": True}))

    def test_the_nearest_counts_a_wait_at_its_end(self):
        [answer] = self.objects("--nearest", "--arrive-with", 6, "--reset-time", 7, stdin="S.R#E")
        self.assertEqual(answer["nearest"]["minutes"], 9)

    def test_a_wait_may_be_a_fraction_of_a_move(self):
        self.assertEqual(self.answers("--diagonal", "1.5", "--timer", 3, "--reset-time", "0.25", stdin="S.R.E"), [4.25])

    def test_many_queries_stay_exact(self):
        self.write("line", "R." * 20)
        trips = "".join(f"0 0 {x % 39} 0\n" for x in range(2000))
        self.assertEqual(self.answers("query", "line", "-", "--timer", 4, "--allow-zero", "--reset-time", 10,
                                      stdin=trips), [x % 39 + 10 * (max(x % 39 - 1, 0) // 4) for x in range(2000)])


@needs_yaml
class Waypoints(Case):
    def test_a_follower_arrives_where_and_when_it_is_told(self):
        examples = ROOT / "examples"
        turned = (examples / "office.yaml").read_text().replace("image: ", f"image: {examples}/")
        self.assertIn(", 0.0]", turned)
        for yaw in 0, 2:
            self.write("office.yaml", turned.replace(", 0.0]", f", {yaw}]"))
            origin = complex(*map(float, turned.split("[")[1].split(",")[:2]))
            start, *stops = (origin + (at - origin) * complex(math.cos(yaw), math.sin(yaw))
                             for at in (-1.1 + 4.1j, 7.1 + 2.1j, 0.1 + 0.1j))
            [answer] = self.objects("office.yaml", "--radius", 0.3, f"--start={start.real},{start.imag}", "--waypoints",
                                    *(f"--via={at.real},{at.imag}" for at in stops), "--exit", "start")
            points = answer["waypoints"]
            self.assertEqual([each["stop"] for each in points if "stop" in each], [0, 1])
            self.assertLess(len(points), 30)
            self.assertEqual(points[-1]["minute"], answer["minutes"])
            for here, there in zip(points, points[1:]):
                length = there["minute"] - here["minute"]
                self.assertAlmostEqual(here["x"] + length * math.cos(here["yaw"]), there["x"], 4)
                self.assertAlmostEqual(here["y"] + length * math.sin(here["yaw"]), there["y"], 4)
