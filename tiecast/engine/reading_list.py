"""Papers and resources that similar people chose, and a person has not."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine import clock, reasons
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signal import Signal
from tiecast.engine.signals.diffusion import Diffusion
from tiecast.engine.signals.profile import Profile
from tiecast.engine.signals.text import Text, paper_terms
from tiecast.engine.signals.topics import Topics
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tagging import cleaner

SIMILAR_PEOPLE = 50
LEAST_ACTORS = 3
"""Interactions with an item count only if so many of the similar people have some, so none can be traced to one."""
HALF_LIFE = 5.0
OFF_TOPIC = 0.1
"""What a paper is worth without a word in common with the person's own, beside the cosine that such words add."""


@dataclass(frozen=True)
class Item:
    """Only a paper has a title."""

    id: str
    title: str | None
    score: float
    reason: str


def items(snapshot: Snapshot, person: int, count: int) -> list[Item]:
    """The best first. An item scores the summed similarity of those who wrote it, tagged it or acted on it."""
    similar = _similar(snapshot, person)
    chosen = _choices(snapshot, similar.index)
    chosen = chosen[~chosen["item"].isin([*_known(snapshot, person), *_withheld(snapshot)])]
    chosen = chosen.assign(weight=similar.similarity[chosen.source].to_numpy() * chosen.part)
    chosen = chosen.sort_values(["weight", "source"], ascending=[False, True])
    scores = chosen.drop_duplicates(["item", "source"]).groupby("item").weight.sum()
    papers = (every := snapshot.network.papers)[every.id.isin(scores.index)]
    papers = papers.assign(age=snapshot.age[papers.index])[snapshot.shown[papers.index]]
    scores.loc[papers.id] *= _relevance(snapshot, person, papers)

    titles, names = dict(zip(papers.id, papers.title, strict=True)), snapshot.network.labels[1]
    found = []
    for item, score in scores.sort_values(ascending=False, kind="stable").head(max(count, 0)).items():
        reason, _ = reasons.Speaker(names).sentence(_evidence(chosen[chosen["item"] == item], similar))
        found.append(Item(item, titles.get(item) or None, float(f"{score:.6g}"), reason))
    return found


def _similar(snapshot: Snapshot, person: int) -> pd.DataFrame:
    """The `similarity` and `evidence` of the most similar people, ties too. A measure counts relative to its best."""
    block = Block(snapshot, np.array([person]))
    by_words = [snapshot.shared(kind) for kind in (Text, Profile) if kind.applies(snapshot)]
    signals: list[Signal] = [*by_words]
    near = [np.zeros(0, int), *(signal.vectors.nearest(block).indices for signal in by_words)]
    if Diffusion.applies(snapshot):
        signals.append(snapshot.shared(Topics) if Topics.applies(snapshot) else snapshot.shared(Diffusion))
        near.append(snapshot.shared(Diffusion).nearest(block).indices)
    others = np.setdiff1d(np.concatenate(near), [person, *np.flatnonzero(snapshot.network.people.hidden)])
    pairs = Pairs(block, np.zeros(len(others), int), others)

    similarity = np.zeros(len(pairs))
    for signal in signals if len(pairs) else ():
        similarity += np.nan_to_num(pairs.relative(signal.score(pairs, signal.main_method))) / len(signals)
    best = pairs.ranking(similarity, SIMILAR_PEOPLE)
    found = zip(*(signal.evidence(pairs[best], signal.main_method) for signal in signals), strict=True)
    evidence = [next((one for one in pieces if one and one != PRIVATE), None) for pieces in found]
    return pd.DataFrame({"similarity": similarity[best], "evidence": evidence}, index=others[best])


def _choices(snapshot: Snapshot, people: pd.Index) -> pd.DataFrame:
    """`source`, `item`, `how`, `tag`, and the `part` that it counts: a large team's paper is not many choices."""
    wrote, tags, acts = snapshot.wrote, snapshot.tags, snapshot.interactions
    wrote = wrote[wrote.person.isin(people)]
    ids = snapshot.network.papers.id.array.take(wrote.paper.to_numpy())
    wrote = wrote.assign(source=wrote.person, item=ids, how="wrote", tag="", part=wrote.team.clip(lower=1) ** -0.5)
    tags = tags[tags.source.isin(people)].assign(how="tagged", part=1.0)
    acts = acts[acts.source.isin(people) & (acts.target < 0)]  # what passes between two people is no resource
    acts = acts[acts.groupby("item").source.transform("nunique") >= LEAST_ACTORS].assign(how="acted", tag="", part=1.0)
    columns = ["source", "item", "how", "tag", "part"]
    chosen = pd.concat([table[columns].astype({"item": object, "tag": object}) for table in (wrote, tags, acts)])
    return chosen[chosen["item"] != ""].reset_index(drop=True)


def _known(snapshot: Snapshot, person: int) -> list[str]:
    """What the person wrote, cited, tagged or acted on."""
    own = snapshot.wrote.paper[snapshot.wrote.person == person]
    cited = snapshot.citations.cited[snapshot.citations.paper.isin(own)]
    used = [item for table in (snapshot.tags, snapshot.interactions) for item in table["item"][table.source == person]]
    return [*snapshot.network.papers.id.iloc[[*own, *cited]], *used]


def _withheld(snapshot: Snapshot) -> list[str]:
    """A paper that only hidden people wrote would point to them."""
    papers, hidden = snapshot.wrote.paper, snapshot.network.people.hidden.to_numpy()[snapshot.wrote.person]
    shared = papers[~hidden & papers.isin(papers[hidden])]
    return list(snapshot.network.papers.id.iloc[np.setdiff1d(papers[hidden], shared)])


def _relevance(snapshot: Snapshot, person: int, papers: pd.DataFrame) -> Array:
    """Sets one author's papers apart: by their words in common with the person's own, and by their age."""
    if papers.empty:
        return np.zeros(0)
    words = sparse.unit(snapshot.network.shared(paper_terms).counts[papers.index.to_numpy()])
    cosine = sparse.row_sums(words @ snapshot.shared(Text).vectors.rows[[person]].T)
    return np.asarray((OFF_TOPIC + cosine) * clock.decay(papers.age.to_numpy(), HALF_LIFE))


def _evidence(choices: pd.DataFrame, similar: pd.DataFrame) -> list[Evidence]:
    """Only an author is named, because only authorship is public."""
    if len(authors := choices.source[choices.how == "wrote"]):
        author = int(authors.iloc[0])
        return [Evidence("by {0}", (author,)), *filter(None, [similar.evidence[author]])]
    if len(tags := choices.tag[choices.how == "tagged"]):
        named = tuple(tags[tags.map(cleaner()) != ""].mode()[:1])
        return [Evidence(f"tagged {'{terms} ' * len(named)}among people with similar interests", terms=named)]
    return [PRIVATE]
