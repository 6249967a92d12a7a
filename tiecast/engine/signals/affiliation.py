"""Shared affiliations, as listed or as printed on papers; a recent or small one counts more."""

from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.core.text import key
from tiecast.engine import clock, vectors
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot


class Affiliation(Similarity):
    name = "affiliation"
    methods: ClassVar = {"affiliation": "how alike two people's institutions and departments are"}
    candidates = 20
    wording = "both affiliated with {terms}"
    named = 1

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        people, wrote = snapshot.network.people, snapshot.wrote
        units = (people.department + ", " + people.affiliation).str.strip(", ").where(people.department != "", "")
        place, self.labels = vectors.coded(pd.concat([people.affiliation, units, wrote.affiliation]), key)
        person = np.concatenate([people.index, people.index, wrote.person])
        weights = np.concatenate([np.ones(2 * len(people)), clock.decay(wrote.age.to_numpy(), 2)])
        self.vectors = vectors.Vectors(snapshot, vectors.tf_idf(vectors.uses(person, place, weights, snapshot.size)))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        people = snapshot.network.people
        return any(
            (column != "").any() for column in (people.affiliation, people.department, snapshot.wrote.affiliation)
        )
