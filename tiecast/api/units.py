"""Institutions and departments."""

from tiecast.api.base import Base


class Units(Base):
    pass
