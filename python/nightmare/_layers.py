"""A whole map as bytes, for pickles and for pictures of how it was."""
from __future__ import annotations

import weakref
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._messages import report
from ._options import Settings
from ._places import unpack_cells

if TYPE_CHECKING:
    from ._core import Map

CellState = tuple[int, int]  # its flags and its terrain


class Layers(NamedTuple):
    """A byte a cell in each, row by row. A cell's flags have a bit for each Cell but the wall."""
    width: int
    height: int
    flags: bytes
    terrain: bytes
    kinds: bytes | None = None
    frame: tuple[int, int, int, float] | None = None

    def to_map(self, settings: Settings = ()) -> Map:
        terrain = self.terrain if self.terrain.strip(b"\1") else None  # bare terrain takes no memory
        return report(None, lambda: _core.new_map(self.width, self.height, self.flags, terrain, self.kinds,
                                                  self.frame, settings))


def layers_of(map: Map) -> Layers:
    width, height, frame, _ = _core.describe(map)
    joined, area = _core.layers(map), width * height
    return Layers(width, height, joined[:area], joined[area:2 * area], joined[2 * area:], frame)


class Moment:
    """What an answer needs to draw the maze as it was: the cells edited until the next moment, as they
    were before. Only answers keep a moment alive, so edits cost no memory once those are gone."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.before: dict[tuple[int, int], CellState] = {}
        self.next: Moment | None = None

    def _onwards(self) -> Iterator[Moment]:
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.next

    def to_map(self, walls: list[tuple[int, int]]) -> Map:
        layers = layers_of(self.map)
        flags, terrain = bytearray(layers.flags), bytearray(layers.terrain)
        for moment in reversed(list(self._onwards())):
            for (x, y), state in moment.before.copy().items():
                flags[y * layers.width + x], terrain[y * layers.width + x] = state
        for x, y in walls:
            flags[y * layers.width + x] = 0
        return layers._replace(flags=bytes(flags), terrain=bytes(terrain)).to_map()


class History:
    def __init__(self, map: Map) -> None:
        self._map = map
        self._latest = weakref.ref(Moment(map))

    def now(self) -> Moment:
        latest = self._latest()
        if latest and not latest.before:
            return latest
        moment = Moment(self._map)
        if latest:
            latest.next = moment
        self._latest = weakref.ref(moment)
        return moment

    def will_edit(self, cells: bytes) -> None:
        latest = self._latest()
        if latest:
            for cell in unpack_cells(cells):
                latest.before.setdefault(cell, _core.get_cell(self._map, cell))
