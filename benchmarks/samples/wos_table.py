"""A fictional tab-separated export of Web of Science."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    abstract = "Kites that were folded twice stayed aloft longer in the tunnel. " * 15
    with path.open("w", encoding="utf-8-sig") as file:
        file.write("PT\tAU\tAF\tTI\tSO\tAB\tC1\tOI\tCR\tPD\tPY\tDI\tUT\n")
        for n in range(records):
            names = "; ".join(f"Quill{(n + 7 * k) % 5000}, Zoe" for k in range(4))
            cited = "; ".join(f"Reed B, 1999, IMAG KITES, V1, P1, DOI 10.5555/kites.{n // k}" for k in range(2, 22))
            file.write(
                f"J\t{names.replace('Zoe', 'Z')}\t{names}\tFolding kites in tunnel {n}\tIMAGINARY KITES\t{abstract}\t"
                f"[{names}] Elsewhere Univ, Utopia\tQuill{n % 5000}, Zoe/0000-0000-0000-{n % 5000:04}\t{cited}\t"
                f"MAR\t{2000 + n % 25}\t10.5555/kites.{n}\tWOS:{n:015}\n"
            )
