"""Who put which cleaned tag on which item (Tang 4.3.1). A paper's keywords are tags by each of its authors on it."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd

from tiecast.core import sparse, terms, text
from tiecast.engine import vectors
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Pairs
from tiecast.engine.signals.tags import Tags
from tiecast.engine.snapshot import Snapshot

_PAIRS_AT_ONCE = 10_000


def cleaner() -> Callable[[str], str]:
    """Gives a tag's stems, and nothing for junk. It is for one thread, as its stemmer is."""
    import Stemmer

    return partial(_cleaned, Stemmer.Stemmer("english").stemWords)


def _cleaned(stems: Callable[[list[str]], list[str]], tag: str) -> str:
    words = [word for word in text.words(tag) if word not in terms.stop_words()]
    signs = "".join(words)
    if not any(map(str.isalpha, signs)) or (len(signs) == 1 and unicodedata.east_asian_width(signs) != "W"):
        return ""  # one letter is junk, but one Chinese character is a word
    return " ".join(stems(words))


class Tagging:
    """Tags and items are numbered in alphabetical order, among those that the snapshot has."""

    def __init__(self, snapshot: Snapshot) -> None:
        keywords = snapshot.keywords_as_tags()
        keywords["item"] = snapshot.network.papers.id.array.take(keywords.paper.to_numpy())
        used = pd.concat([table[["source", "tag", "item"]] for table in (snapshot.tags, keywords)])
        tag, self.labels = vectors.coded(used.tag, cleaner())
        item, _ = vectors.coded(pd.concat([used["item"], snapshot.interactions["item"]]), str)

        people = np.concatenate([used.source, snapshot.interactions.source])
        self.items = sparse.pattern(vectors.uses(people, item, 1, snapshot.size))
        """People by the items that they tagged or acted on."""
        uses = pd.DataFrame({"person": used.source.to_numpy(), "item": item[: len(used)], "tag": tag})
        uses = uses[(uses.tag >= 0) & ((uses["item"] < 0) | ~uses.duplicated())]
        self.uses = uses.sort_values(["person", "item", "tag"], ignore_index=True)
        """A use without an item has the item -1."""
        self.counts = vectors.uses(uses.person, uses.tag.to_numpy(), 1, snapshot.size)
        """People by tags."""
        self._telling = sparse.scale_columns(self.counts, vectors.rarity(self.counts))

    def in_common(self, pairs: Pairs) -> list[Evidence | None]:
        """The two tags of both people that are most used and most rare."""
        found: list[Evidence | None] = []
        for part in in_parts(pairs):
            both = sparse.heaviest(self._telling[part.source] * self._telling[part.target], 2)
            for start, end in zip(both.indptr[:-1].tolist(), both.indptr[1:].tolist(), strict=True):
                tags = both.indices[start:end][np.argsort(-both.data[start:end], kind="stable")]
                named = tuple(self.labels[tag] for tag in tags)
                found.append(Evidence(Tags.wording, terms=named) if named else None)
        return found


def in_parts(pairs: Pairs) -> Iterator[Pairs]:
    """For work that copies both people's tags for each pair."""
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        yield pairs[np.arange(start, min(start + _PAIRS_AT_ONCE, len(pairs)))]
