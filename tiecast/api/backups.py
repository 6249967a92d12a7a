"""Backing a network up, and restoring it."""

from tiecast.api.base import Base


class Backups(Base):
    pass
