"""Answers about every cell."""
from __future__ import annotations

import zlib
from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from enum import IntEnum
from typing import Any, NoReturn

from . import _core
from ._answers import Answer, Step, steps_of
from ._maze import Point, rows_of
from ._pictures import Pictured
from ._places import Use, pack_cell, place_point
from ._stored import Stored
from ._trips import Trip


class Reach(Pictured, Mapping[tuple[float, float], float]):
    """Each point that can be reached alive, with its earliest minute, soonest first.

    On a ROS map, any point of a cell finds it. Later edits change nothing here.
    """

    def __init__(self, trip: Trip, most_units: int) -> None:
        self._trip = trip
        self._search, cells = _core.reach(trip.moment.map, trip.rules, trip.start, most_units, trip.avoid)
        self._steps = trip.columns(cells)
        self._minutes = dict(zip(self._steps[0], self._steps[1]))
        self._draw = lambda: _core.draw_reach(trip.map_to_draw(), trip.rules, trip.errand, cells)

    @property
    def steps(self) -> list[Step]:
        """Each point, with its earliest minute and the most timer left at that minute."""
        return steps_of(self._steps)

    def _cell(self, point: Point) -> tuple[int, int]:
        try:
            cell = place_point(self._trip.moment.map, point, Use.CELL, "point")
        except ValueError:
            raise KeyError(point) from None
        if _core.centre(self._trip.moment.map, cell) not in self._minutes:
            raise KeyError(point)
        return cell

    def route(self, point: Point) -> Answer:
        """The fastest way to one of the points, with no new search. KeyError for any other."""
        cell = self._cell(point)
        return self._trip._replace(goals=pack_cell(cell)).way(self[point], _core.reach_route(self._search, cell), None)

    def __getitem__(self, point: Point) -> float:
        return self._minutes[_core.centre(self._trip.moment.map, self._cell(point))]

    def __iter__(self) -> Iterator[tuple[float, float]]:
        return iter(self._minutes)

    def __len__(self) -> int:
        return len(self._minutes)

    def items(self) -> ItemsView[tuple[float, float], float]:
        """Each point with its minute."""
        return self._minutes.items()

    def values(self) -> ValuesView[float]:
        """Each point's minute."""
        return self._minutes.values()

    def __repr__(self) -> str:
        return f"<nightmare.Reach {len(self)} points>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Reach holds a live search, and cannot be pickled; pickle dict(reach) or reach.steps")


class Coverage(IntEnum):
    """What a walker who leaves a reset with a full timer can do about a cell."""
    CLOSED = 0
    SERVED = 1
    ONE_WAY = 2
    OUT_OF_REACH = 3


class Cover(Pictured, Stored):
    """The open cells, sorted for a walker who leaves a reset with a full timer."""

    def __init__(self, trip: Trip) -> None:
        self._width = _core.describe(trip.moment.map)[0]
        self._classes = _core.cover(trip.moment.map, trip.rules, trip.avoid)
        self._draw = lambda: _core.draw_cover(trip.map_to_draw(), trip.rules)

    @property
    def served(self) -> int:
        """How many cells it can go to, and on to a reset."""
        return self._classes.count(Coverage.SERVED)

    @property
    def one_way(self) -> int:
        """How many it can only get to."""
        return self._classes.count(Coverage.ONE_WAY)

    @property
    def out_of_reach(self) -> int:
        """How many it cannot get to."""
        return self._classes.count(Coverage.OUT_OF_REACH)

    def cells(self) -> tuple[tuple[int, ...], ...]:
        """Every cell's Coverage, [y][x] from the top left."""
        return rows_of(self._classes, self._width)

    def __repr__(self) -> str:
        return f"<nightmare.Cover served={self.served}, one_way={self.one_way}, out_of_reach={self.out_of_reach}>"

    def _save(self) -> dict[str, Any]:
        return {"width": self._width, "classes": zlib.compress(self._classes, 1)}

    def _restore(self, state: dict[str, Any]) -> None:
        self._width, self._classes = state["width"], zlib.decompress(state["classes"])
