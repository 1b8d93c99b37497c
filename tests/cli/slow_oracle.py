"""The command's rules, as the manual words them: Dijkstra over every (cell, timer), in 10^-12 of a minute."""
import heapq
import math
from dataclasses import dataclass
from fractions import Fraction

UNIT = 10 ** 12
NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def amount(text):
    return math.isqrt(2 * UNIT ** 2) if text == "sqrt2" else round(Fraction(str(text)) * UNIT)


@dataclass
class Rules:
    timer: str = "6"
    start_timer: str = None
    allow_zero: bool = False
    diagonal: str = None
    cut_corners: int = None
    reserve: str = None
    arrive_with: str = None

    def words(self):
        return [f"--{name.replace('_', '-')}" + f"={value}" * (value is not True)
                for name, value in vars(self).items() if value is not None and value is not False]


class World:
    """`costs` maps each open cell to its cost."""

    def __init__(self, costs, resets, rules):
        self.costs, self.resets, self.rules = costs, set(resets), rules
        self.full = math.inf if rules.timer == "none" else amount(rules.timer)
        self.least = amount(rules.reserve or 0) + (not rules.allow_zero)
        self.diagonal = rules.diagonal and amount(rules.diagonal)

    def first_timer(self, start):
        return self.full if start in self.resets or self.rules.start_timer is None else amount(self.rules.start_timer)

    def moves(self, cell, timer):
        x, y = cell
        for dx, dy in NEIGHBOURS:
            to = x + dx, y + dy
            if to not in self.costs:
                continue
            closed_sides = ((x + dx, y) not in self.costs) + ((x, y + dy) not in self.costs)
            if dx and dy and (not self.diagonal or closed_sides > (self.rules.cut_corners or 0)):
                continue
            price = self.costs[to] * (self.diagonal if dx and dy else UNIT)
            if timer - price >= self.least:
                yield to, price, self.full if to in self.resets else timer - price

    def states(self, start, timer):
        """Each (minute, cell, timer) that can be reached, soonest first."""
        queue, seen = [(0, start, timer)], set()
        while queue:
            minute, cell, timer = heapq.heappop(queue)
            if (cell, timer) not in seen:
                seen.add((cell, timer))
                yield minute, cell, timer
                for to, price, left in self.moves(cell, timer):
                    heapq.heappush(queue, (minute + price, to, left))

    def may_end(self, cell, timer):
        if self.rules.arrive_with == "safe":
            return any(at in self.resets for _, at, _ in self.states(cell, timer))
        return timer >= amount(self.rules.arrive_with or 0)

    def minutes(self, start, goals):
        if start in self.costs:
            for minute, cell, timer in self.states(start, self.first_timer(start)):
                if cell in goals and self.may_end(cell, timer):
                    return minute / UNIT
        return -1

    def nearest(self, start, goal):
        """The squared distance and the minutes of the best place to end, or None."""
        ends = sorted((squared_distance(cell, goal), minute, cell, timer)
                      for minute, cell, timer in self.states(start, self.first_timer(start)))
        return next(((far, minute / UNIT) for far, minute, cell, timer in ends if self.may_end(cell, timer)), None)

    def replay(self, cells):
        """The minutes of a route and the timer at each step. It must be legal, and end where one may."""
        minute, timers = 0, [self.first_timer(cells[0])]
        for cell, following in zip(cells, cells[1:]):
            [(price, left)] = [move[1:] for move in self.moves(cell, timers[-1]) if move[0] == following]
            minute += price
            timers.append(left)
        assert self.may_end(cells[-1], timers[-1])
        return minute / UNIT, [timer / UNIT for timer in timers]


def squared_distance(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
