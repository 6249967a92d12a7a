"""A made-up network for the demo and the tests. Its people are named after colours and birds."""

import csv
import itertools
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

_COLOURS = "Amber Azure Beige Cobalt Crimson Cyan Khaki Magenta Maroon Mauve Ochre Puce Russet Sepia Taupe Teal Umber"
_BIRDS = """Albatross Avocet Bittern Bulbul Cassowary Cormorant Dodo Egret Flamingo Gannet Godwit Grebe Hoopoe Ibis
    Kestrel Kookaburra Lapwing Macaw Nuthatch Osprey Ostrich Pelican Penguin Petrel Plover Puffin Quetzal Sandpiper
    Spoonbill Toucan"""
_PLACES = ("University of Nowhere", "Atlantis Polytechnic", "Erewhon Institute", "Lilliput College", "Utopia Academy")
_FIELDS = {
    "Dragon Studies": ("dragon flight", "hoard economics", "fire breathing", "scale mechanics", "wyvern migration"),
    "Time Travel": (
        "temporal paradoxes",
        "causal loops",
        "chronometer drift",
        "wormhole stability",
        "parallel timelines",
    ),
    "Applied Alchemy": (
        "lead transmutation",
        "elixir storage",
        "potion viscosity",
        "cauldron design",
        "universal solvents",
    ),
    "Cloud Farming": ("rainbow harvesting", "thunder irrigation", "fog yields", "beanstalk growth", "sky pastures"),
    "Mermaid Linguistics": ("siren phonetics", "bubble syntax", "whale translation", "tidal dialects", "coral scripts"),
    "Lunar Cheese": ("crater ripening", "moon dairies", "vacuum fermentation", "orbital rinds", "eclipse flavour"),
}
_TITLES = ("{} and {}", "On {} under {}", "From {} to {}", "{} without {}", "What {} can do for {}")


@dataclass(eq=False)
class _Person:
    id: str
    name: str
    place: str
    subject: str
    topics: list[str]
    joins: int
    pace: float
    partners: list["_Person"] = field(default_factory=list)


def write(folder: Path, people: int = 500, years: range = range(2016, 2026), seed: int = 0) -> list[Path]:
    """Writes `scholars.csv` and `papers.csv`."""
    rng = random.Random(seed)
    names = [f"{colour} {bird}" for colour in _COLOURS.split() for bird in _BIRDS.split()]
    rng.shuffle(names)
    everyone = []
    for number, name in zip(range(people), itertools.cycle(names)):
        subject, joins = rng.choice(list(_FIELDS)), rng.choice([years[0]] * 4 + list(years))
        name += f" {number // len(names) + 1}" if number >= len(names) else ""
        place, topics = rng.choice(_PLACES), rng.sample(_FIELDS[subject], 2)
        everyone.append(_Person(f"demo-{number:03}", name, place, subject, topics, joins, rng.betavariate(1.2, 2.5)))

    papers: list[Sequence[object]] = []
    for year in years:
        active = [one for one in everyone if one.joins <= year]
        fields = {subject: [one for one in active if one.subject == subject] for subject in _FIELDS}
        for lead in (one for one in active if rng.random() < one.pace):
            team = _team(rng, lead, fields[lead.subject], active)
            topic = rng.choice(lead.topics)
            title = rng.choice(_TITLES).format(topic, rng.choice([one for one in team[-1].topics if one != topic]))
            names_and_ids = ("; ".join(getattr(one, part) for one in team) for part in ("name", "id"))
            papers.append(
                (f"paper-{len(papers)}", title.capitalize(), *names_and_ids, year, f"Annals of {lead.subject}")
            )

    scholars = [(one.id, one.name, one.place, one.subject, " and ".join(one.topics)) for one in everyone]
    return [
        _table(folder / "scholars.csv", ("id", "name", "affiliation", "department", "profile"), scholars),
        _table(folder / "papers.csv", ("id", "title", "authors", "author_ids", "year", "venue"), papers),
    ]


def _team(rng: random.Random, lead: _Person, colleagues: list[_Person], anyone: list[_Person]) -> list[_Person]:
    """People work again with their partners, meet their partners' partners, and find others on their topic."""
    team = [lead]
    for _ in range(rng.randint(0, 3)):
        alike = [one for one in colleagues if set(one.topics) & set(lead.topics)]
        near = [other for one in lead.partners[-4:] for other in one.partners[-4:]]
        pools = [lead.partners[-5:], near, [one for one in alike if one.place == lead.place], alike, anyone]
        pool = rng.choices(pools, [7, 6, 3, 3, 1])[0] or alike
        if (other := rng.choices(pool, [one.pace for one in pool])[0]) not in team:
            team.append(other)
    for one, other in itertools.permutations(team, 2):
        one.partners.append(other)
    return team


def _table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path
