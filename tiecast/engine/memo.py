"""Results that several signals need, each made once."""

import threading
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Memo:
    """Threads may share it, and a pickled copy has what was made so far."""

    @cached_property
    def kept(self) -> dict[Hashable, Any]:
        return vars(self).setdefault("kept", {})  # type: ignore[no-any-return]

    def shared(self, make: Callable[[Self], T]) -> T:
        if make not in self.kept:
            with vars(self).setdefault("_locks", {}).setdefault(make, threading.Lock()):
                if make not in self.kept:
                    self.kept[make] = make(self)
        made: T = self.kept[make]
        return made

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_locks"}
