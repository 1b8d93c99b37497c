"""Terrain and arriving: the command's numbers against the slow oracle, and its refusals."""
import random
from dataclasses import replace

from harness import DETOUR, Case, needs_yaml
from slow_oracle import Rules, World, squared_distance

WIDTH, HEIGHT = 6, 4
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


def random_rules(rng):
    diagonal = rng.choice([None, None, "sqrt2", "sqrt2", "1", "1.5", "1.414", "2"])
    fraction = rng.choice(["", ".5"]) if diagonal in ("sqrt2", "1.5", "1.414") else ""
    rules = Rules(allow_zero=rng.random() < 0.5, diagonal=diagonal, cut_corners=diagonal and rng.randrange(3))
    if rng.random() < 0.15:
        return replace(rules, timer="none")
    return replace(rules, timer=f"{rng.randint(4, 8)}{fraction}", start_timer=rng.choice([None, None, "3", "4"]),
                   reserve=rng.choice([None, None, "1", f"1{fraction}"]),
                   arrive_with=rng.choice([None, None, "safe", "safe", "2", f"3{fraction}"]))


def grid(cell_text, separator=""):
    return "".join(separator.join(str(cell_text((x, y))) for x in range(WIDTH)) + "\n" for y in range(HEIGHT))


def random_world(rng, rules):
    costs = {cell: rng.choice([1, 1, 1, 2, 3]) for cell in CELLS if rng.random() < 0.8}
    return World(costs, rng.sample(sorted(costs), rng.randrange(5)), rules)


class Oracle(Case):
    def check_close(self, found, expected):
        self.assertAlmostEqual(found, expected, delta=1e-6 + 1e-6 * abs(expected))

    def check_route(self, world, trip, start, scale=1):
        cells = [self.cell_of(step) for step in trip["route"]]
        minutes, timers = world.replay(cells)
        self.assertEqual(cells[0], start)
        self.check_close(trip["minutes"], minutes * scale)
        for step, timer in zip(trip["route"], timers):
            if world.rules.timer == "none":
                self.assertIsNone(step["timer"])
            else:
                self.assertAlmostEqual(step["timer"], timer * scale, delta=2e-5)
        return cells[-1]

    def cell_of(self, step):
        return step["x"], step["y"]

    def check_answer(self, world, answer, start, goals, scale=1):
        minutes = world.minutes(start, goals)
        if minutes >= 0:
            self.check_close(answer["minutes"], minutes * scale)
            self.assertIn(self.check_route(world, answer, start, scale), goals)
            return
        self.assertEqual((answer["minutes"], answer["route"]), (-1, []))
        if answer.get("reason") == "timer" and answer["least_timer"] < 12 * scale:
            least = answer["least_timer"] / scale
            for timer, escapes in (least, True), (least - 0.011 / scale, False):
                other = World(world.costs, world.resets, replace(world.rules, timer=f"{timer:.9f}"))
                # Whole minutes have whole timers, and one that is a little less may escape too.
                if escapes or world.rules.diagonal == "sqrt2":
                    self.assertEqual(other.minutes(start, goals) >= 0, escapes, answer)
        if "nearest" in answer:
            best = world.nearest(start, goals[0]) if start in world.costs else None
            self.assertEqual(answer["nearest"] is None, best is None)
            if best:
                end = self.check_route(world, answer["nearest"], start, scale)
                self.assertEqual(squared_distance(end, goals[0]), best[0])
                self.check_close(answer["nearest"]["minutes"], best[1] * scale)


class InCells(Oracle):
    def test_solve_with_costs_from_a_legend(self):
        rng = random.Random(1)
        for _ in range(60):
            rules, to_resets, trips, text = random_rules(rng), rng.random() < 0.25, [], ""
            for _ in range(6):
                world = random_world(rng, rules)
                start, *exits = rng.sample(sorted(set(world.costs) - world.resets), rng.randint(2, 3))
                marks = {start: "S", **dict.fromkeys(exits, "E"), **dict.fromkeys(world.resets, "R")}
                world.costs.update(dict.fromkeys(marks, 1))
                text += grid(lambda cell: marks.get(cell) or "#.~^"[world.costs.get(cell, 0)]) + "\n"
                trips.append((world, start, world.resets if to_resets else exits))
            words = [*rules.words(), "--legend", "~=2", "--legend", "^=3", *["--exit=reset"] * to_resets]
            with self.subTest(words=words, text=text):
                answers = self.objects(*words, "--json", stdin=text)
                self.assertEqual(self.answers(*words, stdin=text), [answer["minutes"] for answer in answers])
                self.assertEqual(len(answers), len(trips))
                for answer, (world, start, goals) in zip(answers, trips):
                    self.check_answer(world, answer, start, goals)

    def test_query_with_each_source_of_costs(self):
        rng = random.Random(2)
        for round_number in range(60):
            world = random_world(rng, random_rules(rng))
            self.write("costs.csv", grid(lambda cell: world.costs.get(cell, -1), ","))
            self.write("costs.pgm", b"P5 6 4 255\n" + bytes(world.costs.get(cell, 9) for cell in CELLS))
            self.write("whole.pgm", b"P5 6 4 255\n" + bytes(world.costs.get(cell, 0) for cell in CELLS))
            self.write("walls", grid(lambda cell: "#."[cell in world.costs]))
            self.write("field", grid(lambda cell: "."))
            self.write("resets", "x,y\n" + "".join("%d,%d\n" % cell for cell in world.resets))
            source = [["costs.csv", "--format=costs"], ["field", "--costs=costs.csv"],
                      ["walls", "--costs=costs.pgm"], ["whole.pgm", "--format=costs"]][round_number % 4]
            trips = [(rng.choice(CELLS), rng.choice(CELLS), rng.choice(["", "", "2", "4"])) for _ in range(8)]
            text = "start_timer,gx,gy,sx,sy\n" + "".join("%s,%d,%d,%d,%d\n" % (t, *g, *s) for s, g, t in trips)
            words = ["query", *source, "-", "--resets=resets", *world.rules.words()]
            with self.subTest(words=words, costs=world.costs, resets=world.resets, text=text):
                answers = self.objects(*words, "--nearest", "--explain", stdin=text)
                self.assertEqual(self.answers(*words, stdin=text), [answer["minutes"] for answer in answers])
                self.assertEqual(len(answers), len(trips))
                for answer, (start, goal, timer) in zip(answers, trips):
                    rules = replace(world.rules, start_timer=timer or world.rules.start_timer)
                    self.assertEqual("nearest" in answer, answer["minutes"] == -1)
                    self.check_answer(World(world.costs, world.resets, rules), answer, start, [goal])


@needs_yaml
class InMetres(Oracle):
    """Cells of 0.25 m, whose bottom left corner is at -1,-2."""

    def cell_of(self, step):
        return (step["x"] + 0.875) * 4, HEIGHT - 1 - (step["y"] + 1.875) * 4

    def test_query_on_a_ros_map(self):
        def point(cell):
            return f"{cell[0] / 4 - 1 + rng.choice([0, 0.125]):g},{(HEIGHT - 1 - cell[1]) / 4 - 2 + 0.24:g}"

        rng = random.Random(3)
        self.write("map.yaml", "image: map.pgm\nresolution: 0.25\norigin: [-1, -2, 0]\nnegate: 0\n"
                               "occupied_thresh: 0.65\nfree_thresh: 0.196\n")
        for _ in range(30):
            world = random_world(rng, replace(random_rules(rng), diagonal="sqrt2"))
            self.write("map.pgm", b"P5 6 4 255\n" + bytes(254 * (cell in world.costs) for cell in CELLS))
            self.write("costs", grid(lambda cell: world.costs.get(cell, 1), " "))
            self.write("resets", "x,y\n" + "".join(point(cell) + "\n" for cell in world.resets))
            trips = [(rng.choice(CELLS), rng.choice(CELLS)) for _ in range(8)]
            text = "".join(f"{point(start)},{point(goal)}\n" for start, goal in trips)
            metres = replace(world.rules, diagonal=None, **{
                name: str(float(value) / 4) for name in ("timer", "start_timer", "reserve", "arrive_with")
                if (value := getattr(world.rules, name)) not in (None, "none", "safe")})
            words = ["query", "map.yaml", "-", "--costs=costs", "--resets=resets", *metres.words()]
            with self.subTest(words=words, costs=world.costs, resets=world.resets, text=text):
                answers = self.objects(*words, "--nearest", "--explain", stdin=text)
                self.assertEqual(self.answers(*words, stdin=text), [answer["minutes"] for answer in answers])
                self.assertEqual(len(answers), len(trips))
                for answer, (start, goal) in zip(answers, trips):
                    self.check_answer(world, answer, start, [goal], scale=0.25)


class Options(Case):
    def test_numbers_as_printed(self):
        for words, minutes in [("--diagonal sqrt2", "2.41421[34]"), ("--diagonal 1.5", "2.5"), ("--diagonal 1", "2"),
                               ("--diagonal 2", "3"), ("--diagonal none", "3"), ("--diagonal 1.5 --timer 2.5", "-1"),
                               ("--diagonal sqrt2 --timer 2147483647 --legend .=255", "256.41421[34]")]:
            self.assertRegex(self.nightmare(*words.split(), stdin="S..\n..E\n").stdout, rf"\A{minutes}\n\Z", words)
        self.assertRegex(self.nightmare("--diagonal", "sqrt2", stdin="2\n2 2\n2 1\n1 3\n1 3\n2 1 3\n").stdout,
                         r"\A1.41421[34]\n2\n\Z")

    def test_the_goal_may_be_a_wall_only_for_nearest(self):
        self.refuses("--exit", "4,1", stdin=DETOUR, saying="which is a wall")
        [answer] = self.objects("--exit", "4,1", "--nearest", stdin=DETOUR)
        self.assertEqual((answer["minutes"], answer["nearest"]["minutes"], answer["nearest"]["route"][-1]),
                         (-1, 4, {"x": 4, "y": 0, "timer": 2}))
        self.assertEqual(self.objects("--nearest", "--timer", 2, stdin=DETOUR)[0]["nearest"]["minutes"], 1)
        self.refuses("--exit", "9,1", "--nearest", stdin=DETOUR, saying="outside")
        done = self.nightmare("query", self.write("map", DETOUR), "-", "--nearest", stdin="0 0 4 1\n")
        self.assertEqual(done.stderr, "")

    def test_no_reset_to_be_safe_at(self):
        self.assertEqual(self.objects("--arrive-with", "safe", "--json", stdin="S.E#R")[0]["reason"], "no_reset")

    def test_no_reset_to_end_at_or_leave_from(self):
        done = self.nightmare("--exit", "reset", stdin="S.E")
        self.assertEqual(done.stdout, "-1\n")
        self.assertIn("warning: the map has no reset", done.stderr)
        self.assertIn("warning: the map has no reset", self.nightmare("cover", "--json", stdin="S.E").stderr)

    def test_bad_costs(self):
        for costs, saying in [("1 1 1 1\n1 1 1 1\n", "4 wide"), ("1 1 1 1 1\n", "1 high"),
                              (b"P5 2 5 255\n" + b"\1" * 10, "5 high"),
                              ("1 1 1 1 1\n1 256 1 1 1\n", "255"), ("1 1 1 1 1\n1 1.5 1 1 1\n", "1.5")]:
            done = self.refuses("--costs", self.write("prices", costs), stdin=DETOUR, saying=saying)
            self.assertRegex(done.stderr, "prices|--costs")
            self.assertEqual(done.stdout, "")
        self.refuses("--costs", "missing.csv", stdin=DETOUR, saying="missing.csv")
        self.refuses("--legend", ".=256", stdin=DETOUR, saying="255")
        self.refuses("--format", "costs", "--start", "0,0", "--exit", "1,0", stdin="1 300 1\n", saying="255")

    def test_what_makes_no_sense_is_refused(self):
        self.write("map", DETOUR)
        self.write("image.pgm", b"P5 2 1 255\n\xff\xff")
        self.write("list", "0 0 1 0\n")
        for words, saying in [
            ("map --timer 99999999999999999999 --diagonal sqrt2", "--timer"), ("map --timer 2.5", "--timer"),
            ("map --diagonal 2.001", "--diagonal"), ("map --diagonal 1.4142", "--diagonal"),
            ("map --cut-corners 1", "--cut-corners"), ("map --diagonal 1 --cut-corners 3", "--cut-corners"),
            ("map --timer none --reserve 1", "--reserve"), ("map --timer none --arrive-with safe", "--arrive-with"),
            ("map --reserve -1", "--reserve"), ("map --arrive-with soon", "--arrive-with"),
            ("map --exit reset --exit 1,0", "--exit reset"), ("map --nearest --exit reset", "one goal"),
            ("map --nearest --exit 1,0 --exit 2,0", "one goal"), ("map --nearest --legend R=exit", "one goal"),
            ("map --unknown open", "--unknown"), ("map --snap 1", "--snap"), ("map --radius -1", "--radius"),
            ("map --start 0.5,0", "0.5"), ("map --start -1,0", "outside"), ("map --legend x", "--legend"),
            ("map --costs -", "--costs"), ("map --format ros", "map"), ("map --format image", "map"),
            ("image.pgm", "--start"), ("image.pgm --start 0,0 --open .", "--open"),
            ("query map list --exit reset", "not an option"), ("cover map --timer none", "needs a timer"),
            ("cover map --start-timer 1", "not an option"), ("cover map --arrive-with 1", "not an option"),
            ("cover map --nearest", "not an option"), ("cover map map", "one MAP"), ("show map -o a.gif", ".svg"),
        ]:
            with self.subTest(words=words):
                self.assertEqual(self.refuses(*words.split(), saying=saying).stdout, "")
