"""People's wishes. They take effect at once, even during a run."""

from tiecast.api.base import Base
from tiecast.core.results import Person


class Wishes(Base):
    def dismiss(self, who: str, other: str) -> tuple[Person, Person]:
        """Takes `other` off the list of `who` for good."""
        from tiecast.services import wishes

        return wishes.feedback(self._graph, who, other, "dismiss")

    def accept(self, who: str, other: str) -> tuple[Person, Person]:
        """Records that `who` welcomes `other`. It replaces a dismissal."""
        from tiecast.services import wishes

        return wishes.feedback(self._graph, who, other, "accept")

    def hide(self, who: str, *, undo: bool = False) -> Person:
        """The person gets no list, is on no list, and is named in no reason."""
        from tiecast.services import wishes

        return wishes.hide(self._graph, who, undo)
