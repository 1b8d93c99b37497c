"""Random small mazes and rules, as the module takes them and as the command's slow oracle does."""
import math
import sys
from dataclasses import dataclass

from support import ROOT

sys.path.append(str(ROOT / "tests" / "cli"))
from slow_oracle import UNIT, Rules, World, squared_distance  # noqa: E402, F401

WALL, FLOOR, RESET = 0, 1, 4


@dataclass
class Scenario:
    cells: list
    costs: list
    rules: dict

    def points(self):
        return [(x, y) for y, row in enumerate(self.cells) for x in range(len(row))]

    def oracle(self, avoid=(), **changes):
        rules = {**self.rules, **changes}
        terrain = rules.pop("terrain")
        costs = {(x, y): terrain.get(self.costs[y][x], self.costs[y][x]) for x, y in self.points()
                 if self.cells[y][x] != WALL and (x, y) not in avoid}
        costs = {point: cost for point, cost in costs.items() if cost}
        return World(costs, [(x, y) for x, y in costs if self.cells[y][x] == RESET],
                     Rules(**{**rules, "timer": rules["timer"] or "none"}))


def timers_of(answer):
    return [math.inf if step.timer is None else step.timer for step in answer.steps]


def reach_in(world, start):
    states = world.states(start, world.first_timer(start)) if start in world.costs else []
    return {point: minute / UNIT for minute, point, _ in reversed(list(states))}


def coverage_in(world):
    states = {(point, timer) for reset in world.resets for _, point, timer in world.states(reset, world.full)}
    served = {point for point, timer in states if any(at in world.resets for _, at, _ in world.states(point, timer))}
    reached = {point for point, _ in states}
    return {point: 1 if point in served else 2 if point in reached else 3 for point in world.costs}


def random_scenario(rng, side=7):
    """Every number is a half, so that floats are exact."""
    width, height, dearest = rng.randint(1, side), rng.randint(2, side), rng.choice([1, 1, 3])
    rules = {"timer": rng.choice([None, 3, 5, 6, 9]), "allow_zero": rng.random() < 0.3,
             "diagonal": rng.choice([None, None, 1, 1.5, 2]), "terrain": rng.choice([{}, {}, {2: 0}, {3: 1, 1: 2}])}
    if rules["diagonal"]:
        rules["cut_corners"] = rng.randint(0, 2)
    if rules["timer"]:
        rules["timer"] += 0.5 * (rules["diagonal"] == 1.5)
        rules.update(reserve=rng.choice([None, None, 1]), arrive_with=rng.choice([None, None, 2, "safe"]))
    return Scenario([rng.choices([WALL, FLOOR, RESET], [2, 8, 1], k=width) for _ in range(height)],
                    [[rng.randint(1, dearest) for _ in range(width)] for _ in range(height)], rules)
