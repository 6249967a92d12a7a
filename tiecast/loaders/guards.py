"""Checks of a load against the stored graph. They come before its first write."""

from collections import defaultdict
from functools import partial
from itertools import islice

from tiecast.core.errors import InputError
from tiecast.core.records import Match, Paper, Scholar
from tiecast.core.text import words
from tiecast.cypher.graph import PAGE, Graph
from tiecast.loaders.sieve import sifted
from tiecast.loaders.spool import Spool

FEW_RENAMES = 3
RENAMED_SHARE = 0.2


def check_renames(graph: Graph | None, spool: Spool) -> None:
    """A table with the columns id and name may hold something other than people, whose ids just happen to be theirs."""
    listed: dict[str, dict[str, str]] = defaultdict(dict)
    for source, scholar in spool.of_kind(Scholar):
        if scholar.name != scholar.id:
            listed[scholar.id][source.shown] = scholar.name
    if not listed:
        return
    known = {one.id: one.name for _, paper in spool.of_kind(Paper) for one in paper.authors if one.id in listed}
    ids = iter(listed)
    while graph and (page := list(islice(ids, PAGE))):
        known |= dict(graph.columns("load/known_names", ids=page)["pairs"])

    compared: dict[str, list[tuple[str, str, str] | None]] = defaultdict(list)
    for id, names in listed.items():
        earlier = known.get(id)
        for file, name in names.items():
            if earlier and earlier != id:
                compared[file].append((id, earlier, name) if set(words(earlier)).isdisjoint(words(name)) else None)
            earlier = earlier or name
    for file, outcomes in compared.items():
        renamed = [outcome for outcome in outcomes if outcome]
        if len(renamed) >= FEW_RENAMES and len(renamed) > RENAMED_SHARE * len(outcomes):
            id, old, new = renamed[0]
            raise InputError(
                file,
                f"as a scholars table it would rename {len(renamed):,} known scholars, such as {id} from {old!r} to "
                f"{new!r}. If it does list these people, pass --allow-renames",
                column="name",
            )


def check_matches(graph: Graph, spool: Spool) -> None:
    for source, match in spool.of_kind(Match):
        if not graph.transact(partial(sifted, {match.staff: match})):
            continue  # the row is about an erased person
        if not graph.columns("load/stored_staff", ids=[match.staff])["id"]:
            raise InputError(source.shown, f"no loaded staff list has {match.staff!r}", column="staff_id")
        for id in match.scholars:
            if not graph.read("people/by_id", id=id):
                raise InputError(
                    source.shown, f"no scholar has the id {id!r}, given for {match.staff}", column="scholar_id"
                )
