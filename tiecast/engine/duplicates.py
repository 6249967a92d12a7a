"""Scholars who may be one person: their names agree, and no table has said that they are two."""

import numpy as np
import pandas as pd

from tiecast.core.sparse import Array
from tiecast.engine.network import Network
from tiecast.identity import forms


class Duplicates:
    def __init__(self, network: Network) -> None:
        self._made = network.people.made.to_numpy()
        names = network.people.name.tolist() if self._made.any() else []
        spellings = forms.respellings(names)
        self._forms = [forms.respelled(forms.parse(name), spellings) for name in names]
        blocks = [reading.block for form in self._forms for reading in (form, form.turned() or form)]
        self._block, self._turned = pd.factorize(pd.Series(blocks, dtype=object))[0].reshape(-1, 2).T

    def among(self, source: Array, target: Array) -> Array:
        found = np.zeros(len(source), bool)
        if self._forms:
            ours, theirs = self._block[source], self._block[target]
            near = (ours == theirs) | (ours == self._turned[target]) | (theirs == self._turned[source])
            for place in np.flatnonzero(near & (self._made[source] | self._made[target])):
                found[place] = forms.agreement(self._forms[source[place]], self._forms[target[place]])
        return found
