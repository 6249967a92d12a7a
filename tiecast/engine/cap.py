"""Shares the people out so that nobody appears in more than so many lists."""

from functools import partial

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.rankers import ByMethod, Ranker
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import Workers

DEPTH = 50
FILLING_ROUNDS = 40


def shared_out(
    snapshot: Snapshot, ranker: Ranker, people: Array, top: int, cap: int, workers: Workers | None
) -> Matrix:
    """The pairs to list. The best of all pairs are taken first, and those with room left fill short lists."""
    weighed = over_blocks("Weighing", snapshot, people, partial(_ranked, ranker, max(DEPTH, 2 * top)), workers)
    source, target, scores = map(np.concatenate, zip(*weighed, strict=True))
    order = np.lexsort((source, -scores))
    missing, room = np.zeros(snapshot.size, int), np.where(snapshot.eligible, cap, 0)
    missing[people] = top
    taken = _taken(source[order], target[order], missing, room)
    if isinstance(ranker, ByMethod):  # it lists only pairs with evidence
        return taken

    busiest = np.argsort(-snapshot.totals(0.5**snapshot.age), kind="stable")
    for turn in range(FILLING_ROUNDS):
        if not (missing.any() and room.any()):
            break
        needy, free = np.flatnonzero(missing), busiest[room[busiest] > 0]
        if turn < FILLING_ROUNDS / 2:  # at random, since the same few cannot fill everyone's list
            needs = np.repeat(needy, missing[needy])
            seats = np.repeat(free, np.minimum(room[free], len(needs) // DEPTH + 1))[: (turn + 1) * len(needs) + DEPTH]
            drawn = np.random.default_rng(turn).choice(seats, len(needs))
            found = Block(snapshot, needy).pairs(np.searchsorted(needy, needs), drawn).allowed()
        else:
            found = Block(snapshot, needy).foremost(free, 2 * top)
        found = found[sparse.at(taken, found.source, found.target) == 0]
        taken = taken + _taken(found.source, found.target, missing, room)
    return taken


def _ranked(ranker: Ranker, depth: int, block: Block) -> tuple[Array, Array, Array]:
    found = ranker.rank(block, depth)
    return found.pairs.source, found.pairs.target, found.scores


def _taken(source: Array, target: Array, missing: Array, room: Array) -> Matrix:
    """Takes pairs in order while both ends have room, and counts that room down."""
    wants, seats, kept = missing.tolist(), room.tolist(), np.zeros(len(source), bool)
    for place, (one, other) in enumerate(zip(source.data, target.data, strict=True)):
        if wants[one] and seats[other]:
            wants[one] -= 1
            seats[other] -= 1
            kept[place] = True
    missing[:], room[:] = wants, seats
    return sparse.matrix(source[kept], target[kept], 1, (len(room),) * 2)
