"""RIS, in the dialects of the databases and the reference managers."""

import re
from collections.abc import Iterator

from tiecast.core.records import Paper
from tiecast.loaders import papers
from tiecast.loaders.citations import tagged, values
from tiecast.loaders.citations.byline import Byline, Credit
from tiecast.loaders.citations.tagged import Tagged
from tiecast.loaders.file import File
from tiecast.loaders.index_labels import is_group, not_a_paper
from tiecast.loaders.reading import Entry, Format, Skip

_TAG = re.compile(r"[ \t]*(?!ER)([A-Z][A-Z0-9])[ \t\xa0]{1,3}[-–—](?=\s|$|(?<=  -))")
_END = re.compile(r"[ \t]*ER(?:  -|[ \t\xa0]{1,3}-(?=\s*$))[\s\ufeff]*")
_NO_PAPERS = {"JFULL": "journal issue", "EDBOOK": "edited book"}
_NAMED_PLACE = re.compile(r"\(([^()]+)\) (.+)")


def recognises(file: File) -> bool:
    tags = {found[1] for found in map(_TAG.match, tagged.top(file)) if found}
    # Scopus leaves TY out unless the document type is among the exported fields.
    return "TY" in tags or (bool(tags & {"AU", "TI"}) and re.search(r"[\r\n]ER  -", file.opening) is not None)


def read(file: File) -> Iterator[Entry]:
    record = None
    for number, line in enumerate(file.lines(), 1):
        if end := _END.match(line):
            if record:
                record.keep(end[0])
                yield record.entry(_paper)
            record, line = None, line[end.end() :]  # files that were joined may lack a line end between them
        tag = _TAG.match(line)
        if record and tag and tag[1] == "TY" and "TY" in record.tags:
            yield record.unclosed()
            record = None
        if tag and not record:
            record = Tagged(file, number)
        if record:
            record.add(line, tag)
    if record:
        raise record.cut_short("ER")


def _paper(record: Tagged) -> Paper | Skip:
    kind = record.first("TY").upper()
    if kind in _NO_PAPERS:
        return Skip(f"not a paper: {_NO_PAPERS[kind]}")
    if record.first("DB") == "Scopus" and (skip := not_a_paper(record.first("M3"))):
        return skip
    cited = [note for note in record.values("N1") if note.startswith("References:")]
    return papers.paper(
        record.first("TI", "T1", "CT") or (record.first("BT") if kind in ("BOOK", "UNPB") else None),
        _byline(record).authors(),
        time=values.time(*record.values("PY", "Y1", "DA")),
        venue=record.first("JF", "T2", "JO", "BT", "JA", "J2", "J1", "C3" if kind == "CONF" else ""),
        abstract=record.first("AB", "N2"),
        doi=values.doi(*record.values("DO", "DI", "L3", "M3"), *record.items("UR", "L2")),
        keywords=[word.lstrip("*") for word in values.split(record.items("KW"))],
        references=values.dois(" ".join(cited + record.values("CR"))),
        ids=[*values.ids(*record.items("AN", "UR"), *record.values("C3")), values.pmid(_pmid(record))],
    )


def _pmid(record: Tagged) -> str:
    """Each database has its own tag for it, which means something else in the others."""
    database = " ".join(record.values("DB", "DP")).lower()
    if "scopus" in database:
        return record.first("C2")
    if "embase.com" in record.first("UR"):
        return record.first("C5")
    if "ovid medline" in database:
        return record.first("ID")
    return record.first("AN") if "pubmed" in database or "nlm" in database else ""


def _byline(record: Tagged) -> Byline:
    credits: list[Credit] = []
    listed = set(record.items("AU"))
    before = ""
    for tag, lines in record.fields:
        if tag in ("AU", "A1"):
            credits += [_credit(name) for name in values.split(lines) if tag == "AU" or name not in listed]
        elif tag == "C1" and before == "AU" and credits and len(lines[0]) > 20:  # OpenAlex: after each author
            credits[-1].place(" ".join(lines))
            continue
        before = tag
    byline = Byline(_once(credits))
    for listing in record.values("AI"):  # Ovid: "Lee, Ann; ORCID: https://orcid.org/…"
        name, _, orcid = listing.partition("; ORCID:")
        if credit := byline.find(name):
            credit.orcid = orcid
    _place(byline, record)
    return byline


def _credit(name: str) -> Credit:
    """EndNote ends an organisation's name with a comma. Scopus does so for a person with one name."""
    bare = name.rstrip(",")
    group = is_group(bare) or (bare != name and " " in bare and "," not in bare)
    return Credit(bare.replace(",,", ","), group=group)


def _once(credits: list[Credit]) -> list[Credit]:
    """IEEE Xplore may repeat the whole list. A name that recurs in another way is a namesake's."""
    names = [credit.name for credit in credits]
    for size in range(1, len(names) // 2 + 1):
        if len(names) % size == 0 and names[size:] == names[:-size] and (size > 1 or "," not in names[0]):
            return credits[:size]
    return credits


def _place(byline: Byline, record: Tagged) -> None:
    addresses = record.items("AD")
    named = False
    for line in addresses + record.items("M1"):
        if found := _NAMED_PLACE.match(line):  # Embase: "(Lee A., lee@example.org; Kim B.) Some University"
            names = [name for name in re.split("[;,]", found[1]) if "@" not in name]
            named |= byline.place(names, found[2])
    if named:
        return
    for line in addresses:  # "Lee, Ann: Some University", or "A. Lee, Some University"
        for mark in ":.,":
            name, _, address = line.partition(f"{mark} ")
            if " " in name and byline.find(name) and (mark != ":" or name.count(",") < 2):
                named = True
                if " " in address:  # else an e-mail address
                    byline.place([name], address)
                break
    if not (named or any(map(_NAMED_PLACE.match, addresses))):
        byline.share(values.split(addresses))


FORMAT = Format("ris", recognises, read)
