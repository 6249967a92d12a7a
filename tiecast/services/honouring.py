"""Takes out of fresh lists what people have ruled out since their network was read."""

from collections.abc import Callable

from msgspec.structs import replace

from tiecast.cypher.graph import Row
from tiecast.engine.lists import Lists
from tiecast.engine.network import Network
from tiecast.identity.hiding import WITHDRAWN


def honoured(lists: Lists, network: Network, ask: Callable[[str], list[Row]]) -> Lists:
    if ask("wishes/count")[0]["wishes"] == network.wishes:
        return lists
    wishes, ids = ask("wishes/all")[0], network.labels[0]

    def named(serials: list[int]) -> list[str | None]:
        return [ids[number] if number >= 0 else None for number in network.numbers(serials)]

    unnamed, gone = set(wishes["unnamed"]), set(named(wishes["unnamed"]))
    dismissed = set(zip(named(wishes["source"]), named(wishes["target"]), strict=True))
    return {
        source: [
            item if unnamed.isdisjoint(item.named or ()) else replace(item, reason=WITHDRAWN, named=None)
            for item in items
            if not (source in gone or item.target in gone or (source, item.target) in dismissed)
        ]
        for source, items in lists.items()
    }
