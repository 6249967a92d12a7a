"""Erasing a person."""

from tiecast.api.base import Base


class Erasure(Base):
    pass
