"""A question as it was put, kept by its answer so that it can be drawn later."""
from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._answers import Answer, Columns
from ._layers import Moment
from ._places import unpack_cells

if TYPE_CHECKING:
    from ._core import Map, Rules

_NOWHERE = (-1, -1)


class Trip(NamedTuple):
    moment: Moment
    rules: Rules
    avoid: bytes
    start: tuple[int, int] = _NOWHERE
    goals: bytes | None = None
    wants_nearest: bool = False

    def map_to_draw(self) -> Map:
        """Avoided cells are drawn as the walls that they were to this trip."""
        return self.moment.to_map([cell for cell in unpack_cells(self.avoid) if cell != self.start])

    def columns(self, steps: bytes) -> Columns:
        return _core.unpack_steps(self.moment.map, self.rules, steps)

    def draw(self, route: bytes | None) -> str:
        return _core.draw_route(self.map_to_draw(), self.rules, self.start, route, self.goals, self.wants_nearest)

    def way(self, route: bytes) -> Answer:
        return Answer(self.columns(route), draw=lambda: self.draw(route))

    def no_way(self, reason: str | None, least_timer: float | None, nearest_route: bytes) -> Answer:
        def draw() -> str:
            return self.draw(None)
        nearest = Answer(self.columns(nearest_route), draw=draw) if nearest_route else None
        return Answer(([], [], []), reason, least_timer, nearest, draw)
