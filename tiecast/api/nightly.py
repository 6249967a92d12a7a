"""The nightly service, and the record of its runs."""

from tiecast.api.base import Base


class Nightly(Base):
    pass
