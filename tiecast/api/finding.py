"""Searching, and what is known of one person."""

from tiecast.api.base import Base


class Finding(Base):
    pass
