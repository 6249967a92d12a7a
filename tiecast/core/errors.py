"""Failures that a user can act on. Anything else that is raised is a bug."""


class TiecastError(Exception):
    """A job could not be done; the message says why."""


class UsageError(TiecastError):
    """The call itself was wrong, such as an unknown method."""


class NotFound(TiecastError):
    """There is no such person, paper or unit."""


class Unavailable(TiecastError):
    """The database cannot be reached just now."""


class NeedsRestart(Unavailable):
    """Neo4j takes no more writes until it is restarted, as after a full disk."""


class InputError(TiecastError):
    """A file cannot be read as it is."""

    def __init__(self, file: str, cause: str, row: int | None = None, column: str | None = None) -> None:
        super().__init__(file, cause, row, column)
        self.file, self.cause, self.row, self.column = file, cause, row, column

    def __str__(self) -> str:
        place = [self.file, self.row and f"row {self.row}", self.column and f"column {self.column}"]
        return f"{', '.join(part for part in place if part)}: {self.cause}"
