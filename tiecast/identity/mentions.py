"""Every place where a person is named: on a paper, or in a row of a scholars table or a staff list."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tiecast.core.records import Author, Paper
from tiecast.core.sparse import Array
from tiecast.core.text import key
from tiecast.identity import forms
from tiecast.identity.commonness import Commonness
from tiecast.identity.forms import Form


@dataclass
class Mentions:
    """A row is held as a paper of its own, with its profile for a title. Add everything before reading the rest."""

    papers: list[Paper] = field(default_factory=list)
    authors: list[Author] = field(default_factory=list)
    pins: dict[int, str] = field(default_factory=dict)
    """Corrections: mentions with one label are one person, and those with different labels are not."""

    def __len__(self) -> int:
        return len(self.authors)

    def add(self, paper: Paper) -> int:
        """Returns the number of its first mention."""
        self.papers.append(paper)
        self.authors += paper.authors
        return len(self.authors) - len(paper.authors)

    @cached_property
    def paper(self) -> Array:
        return np.repeat(np.arange(len(self.papers)), [len(paper.authors) for paper in self.papers])

    @cached_property
    def forms(self) -> Sequence[Form]:
        printed = {(one.name, one.family, one.group) for one in self.authors}
        spellings = forms.respellings(name for name, _, _ in printed)
        parsed = {
            (name, family, group): Form(f"group:{key(name)}", ())
            if group
            else forms.respelled(forms.parse(name, family), spellings)
            for name, family, group in printed
        }
        return [parsed[one.name, one.family, one.group] for one in self.authors]

    @cached_property
    def commonness(self) -> Commonness:
        return Commonness(set(self.forms))
