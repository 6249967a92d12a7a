"""A fictional RIS export."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    abstract = "Kites that were folded twice stayed aloft longer in the tunnel. " * 15
    with path.open("w", encoding="utf-8") as file:
        for n in range(records):
            authors = "".join(f"AU  - Quill{(n + 7 * k) % 5000}, Zoë\n" for k in range(4))
            file.write(
                f"TY  - JOUR\nTI  - Folding kites in tunnel {n}\nT2  - Imaginary Kites {n % 50}\n{authors}"
                f"PY  - {2000 + n % 25}\nDO  - 10.5555/kites.{n}\nAD  - Wind Lab, Elsewhere University, Utopia\n"
                f"AB  - {abstract}\nKW  - kites\nKW  - wind\nDB  - Scopus\n"
                f"UR  - https://example.org/record.uri?eid=2-s2.0-{n}\nER  - \n\n"
            )
