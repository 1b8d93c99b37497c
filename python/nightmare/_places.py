"""From the user's points to cells, with a refusal or a warning for any that is not simply open."""
from __future__ import annotations

import struct
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Callable

from . import _core
from ._messages import warn
from ._tables import Table, point_of

if TYPE_CHECKING:
    from ._core import Map

_CELL = struct.Struct("ii")

_SNAPPED, _CLOSED, _LEFT_OUT, _REFUSED = b"\1", b"\2", b"\3", b"\4"  # enum point_verdict


class Use(IntEnum):
    """What a point is for decides where it may be. As enum point_use."""
    CELL = 0
    OBSTACLE = 1
    END = 2
    GOAL_TO_APPROACH = 4
    MARK = 5
    MARK_ON_FLOOR = 6


def place(map: Map, points: Table, use: Use, name_of: Callable[[int], str]) -> bytes:
    cells, verdicts = _core.place(map, points, use)

    def note(number: int) -> str:
        return f"{name_of(number)}: {_core.place_note(map, points, use, number)}"

    if _REFUSED in verdicts:
        raise ValueError(note(verdicts.index(_REFUSED)))
    noted = verdicts.replace(_CLOSED, _SNAPPED)
    if count := noted.count(_SNAPPED):
        warn(note(noted.index(_SNAPPED)) + (f" (and {count - 1} more snapped or closed)" if count > 1 else ""))
    if _LEFT_OUT not in verdicts:
        return cells
    return b"".join(pack_cell(cell) for cell, verdict in zip(unpack_cells(cells), verdicts) if verdict not in _LEFT_OUT)


def place_point(map: Map, point: Any, use: Use, name: str) -> tuple[int, int]:
    x, y = _CELL.unpack(place(map, point_of(point, name), use, lambda _: name))
    return x, y


def unpack_cells(cells: bytes) -> list[tuple[int, int]]:
    return [(x, y) for x, y in _CELL.iter_unpack(cells)]


def pack_cell(cell: tuple[int, int]) -> bytes:
    return _CELL.pack(*cell)
