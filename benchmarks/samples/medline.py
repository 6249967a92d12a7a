"""A fictional export in the MEDLINE format."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    abstract = "\n      ".join(["Dragons that slept longer kept more of their scales through the winter."] * 15)
    headings = "".join(f"MH  - *Scales {k}/physiology\n" for k in range(8))
    with path.open("w", encoding="utf-8") as file:
        for n in range(records):
            names = (f"Quill{(n + 7 * k) % 5000}" for k in range(5))
            authors = "".join(f"FAU - {name}, Zoë\nAU  - {name} Z\nAD  - Elsewhere Hospital.\n" for name in names)
            file.write(
                f"PMID- {n + 1}\nOWN - NLM\nSTAT- MEDLINE\nDP  - {2000 + n % 25} Mar\nTI  - Sleep in dragon {n}.\n"
                f"LID - 10.5555/dragons.{n} [doi]\nAB  - {abstract}\n{authors}JT  - Imaginary medicine\n{headings}"
                "SO  - Imag Med. 1(1):1-12.\n\n"
            )
