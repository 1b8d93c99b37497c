"""From the user's points to cells, with a refusal or a warning for any that is not simply open."""
from __future__ import annotations

import re
import struct
from typing import TYPE_CHECKING, Any, Callable

from . import _core
from ._messages import in_keywords, warn
from ._tables import Table, point_of

if TYPE_CHECKING:
    from ._core import Map

_CELL = struct.Struct("ii")

# Sets of nm_placement.
_SNAPPED, _ON_WALL, _UNKNOWN_OR_MARGIN, _OFF_MAP, _NO_POINT = b"\1", b"\2", b"\3\4", b"\5", b"\6"


class Use:
    """What a point is for decides where it may be."""

    def __init__(self, snaps: bool, refused: bytes = b"", noted: bytes = b"") -> None:
        self.snaps = snaps
        self.refused = re.compile(b"[%s]" % (refused + _OFF_MAP + _NO_POINT))
        self.noted = re.compile(b"[%s]" % (noted + _SNAPPED))


ANY_CELL = Use(snaps=False)
END = Use(snaps=True, noted=_UNKNOWN_OR_MARGIN)
GOAL_TO_APPROACH = Use(snaps=True)
MARK = Use(snaps=True, refused=_UNKNOWN_OR_MARGIN)
MARK_ON_FLOOR = Use(snaps=True, refused=_UNKNOWN_OR_MARGIN + _ON_WALL)


def place(map: Map, points: Table, use: Use, name_of: Callable[[int], str]) -> bytes:
    cells, placements = _core.place(map, points, use.snaps)

    def note(found: re.Match[bytes]) -> str:
        return f"{name_of(found.start())}: {_core.place_note(map, points, use.snaps, found.start())}"

    if refused := use.refused.search(placements):
        raise ValueError(in_keywords(note(refused)))
    if noted := use.noted.search(placements):
        others = len(use.noted.findall(placements)) - 1
        warn(note(noted) + (f" (and {others} more snapped or closed)" if others else ""))
    return cells


def place_point(map: Map, point: Any, use: Use, name: str) -> tuple[int, int]:
    x, y = _CELL.unpack(place(map, point_of(point, name), use, lambda _: name))
    return x, y


def cells_on_map(map: Map, points: Table, name: str) -> bytes:
    """Leaves out the points that are off the map, as a sensor's may well be."""
    cells, placements = _core.place(map, points, False)
    if (number := placements.find(_NO_POINT)) >= 0:
        raise ValueError(f"{name}[{number}]: {_core.place_note(map, points, False, number)}")
    if _OFF_MAP not in placements:
        return cells
    return b"".join(pack_cell(cell) for cell, placement in zip(unpack_cells(cells), placements)
                    if placement not in _OFF_MAP)


def unpack_cells(cells: bytes) -> list[tuple[int, int]]:
    return [(x, y) for x, y in _CELL.iter_unpack(cells)]


def pack_cell(cell: tuple[int, int]) -> bytes:
    return _CELL.pack(*cell)
