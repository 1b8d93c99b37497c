"""A question as it was put, kept by its answer so that it can be drawn later."""
from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._answers import Answer, Columns, Verdict
from ._layers import Moment
from ._places import unpack_cells

if TYPE_CHECKING:
    from ._core import Map, Rules, _Errand

_NOWHERE = (-1, -1)


class Trip(NamedTuple):
    moment: Moment
    rules: Rules
    avoid: bytes
    start: tuple[int, int] = _NOWHERE
    goals: bytes | None = None
    stops: bytes = b""
    any_order: bool = False
    wants_nearest: bool = False

    @property
    def errand(self) -> _Errand:
        return self.start, self.stops, self.any_order, self.goals

    def map_to_draw(self) -> Map:
        """Avoided cells are drawn as the walls that they were to this trip."""
        return self.moment.to_map([cell for cell in unpack_cells(self.avoid) if cell != self.start])

    def columns(self, steps: bytes) -> Columns:
        return _core.unpack_steps(self.moment.map, self.rules, steps)

    def draw(self, route: bytes | None = None, waypoints: bytes | None = None) -> str:
        return _core.draw_route(self.map_to_draw(), self.rules, self.errand, route, waypoints, self.wants_nearest)

    def way(self, minutes: float, route: bytes, waypoints: bytes | None, is_nearest: bool = False) -> Answer:
        def draw() -> str:
            return self.draw() if is_nearest else self.draw(route, waypoints)

        def list_waypoints() -> list[Any]:
            return _core.unpack_waypoints(self.moment.map, self.rules, waypoints or b"")
        return Answer(self.columns(route), minutes, list_waypoints if waypoints else None, draw=draw)

    def no_way(self, verdict: Verdict, nearest: Answer | None) -> Answer:
        return Answer(([], [], []), None, list, verdict, nearest, self.draw)
