"""The answer about one trip."""
from __future__ import annotations

from typing import Any, NamedTuple

from ._pictures import Draw, Pictured
from ._stored import Stored

Columns = tuple[list[tuple[float, float]], list[float], list["float | None"]]  # of steps


class Step(NamedTuple):
    """A point, the minute of arriving there, and the timer on leaving, which is None if none runs."""
    point: tuple[float, float]
    minute: float
    timer: float | None


def steps_of(columns: Columns) -> list[Step]:
    return list(map(Step, *columns))


class Answer(Pictured, Stored):
    """The fastest way, or why there is none. It is false if there is none.

    Minutes and timers are ints where they are whole, and otherwise floats of up to six decimals.
    """

    def __init__(self, steps: Columns, reason: str | None = None, least_timer: float | None = None,
                 nearest: Answer | None = None, draw: Draw = None) -> None:
        self._steps, self._reason, self._least_timer = steps, reason, least_timer
        self._nearest, self._draw = nearest, draw
        self._route = list(steps[0])  # a game pops points off it as it goes

    @property
    def minutes(self) -> float | None:
        """How long the route takes, or None."""
        return self._steps[1][-1] if self else None

    @property
    def route(self) -> list[tuple[float, float]]:
        """Each point from the start to the goal; empty if there is no way."""
        return self._route

    @property
    def steps(self) -> list[Step]:
        """The route, with the minute and the timer at each point."""
        return steps_of(self._steps)

    @property
    def reason(self) -> str | None:
        """Why there is no way: "walls", "timer", "start_timer", "no_exit", "closed_end" or "no_reset"."""
        return self._reason

    @property
    def least_timer(self) -> float | None:
        """For the reason "timer", the least one that would do."""
        return self._least_timer

    @property
    def nearest(self) -> Answer | None:
        """With no way and nearest=True, the way to the cell closest to the goal, if a route may end anywhere."""
        return self._nearest

    def __bool__(self) -> bool:
        return bool(self._steps[1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self._save() == other._save()

    def __repr__(self) -> str:
        if self:
            return f"<nightmare.Answer minutes={self.minutes}, {len(self.route)} points>"
        least = f", least_timer={self._least_timer}" if self._least_timer else ""
        return f"<nightmare.Answer minutes=None, reason={self._reason!r}{least}>"

    def _save(self) -> dict[str, Any]:
        return {"steps": self._steps, "reason": self._reason, "least_timer": self._least_timer,
                "nearest": self._nearest}

    def _restore(self, state: dict[str, Any]) -> None:
        Answer.__init__(self, state["steps"], state["reason"], state["least_timer"], state["nearest"])
