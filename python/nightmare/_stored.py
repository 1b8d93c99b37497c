"""Pickles. Users store them, so a state holds only built-in types and public classes, under a version."""
from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

VERSION = 1


class Stored(ABC):
    @abstractmethod
    def _save(self) -> dict[str, Any]: ...

    @abstractmethod
    def _restore(self, state: dict[str, Any]) -> None: ...

    def __getstate__(self) -> dict[str, Any]:
        users_own = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return {"version": VERSION, "attributes": users_own, **self._save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version = state.get("version") if isinstance(state, dict) else None
        if version != VERSION:
            raise ValueError(f"expected a pickle of version {VERSION}, found {version!r}; "
                             "a later Nightmare may have made it")
        self._restore(state)
        vars(self).update(state["attributes"])
