"""A fictional plain-text export of Web of Science."""

from pathlib import Path


def fields(n: int) -> dict[str, list[str]]:
    names = [f"Quill{(n + 7 * k) % 5000}, Zoe" for k in range(4)]
    return {
        "PT": ["J"],
        "AU": [name[:-2] for name in names],
        "AF": names,
        "TI": [f"Folding kites in tunnel {n}"],
        "SO": [f"IMAGINARY KITES {n % 50}"],
        "DE": ["kites; wind"],
        "AB": ["Kites that were folded twice stayed aloft longer in the tunnel. " * 15],
        "C1": [f"[{'; '.join(names[k : k + 2])}] Elsewhere Univ, Wind Lab {k}, Utopia." for k in (0, 2)],
        "OI": [f"{names[2]}/0000-0000-0000-{(n + 14) % 5000:04}"],
        "CR": [f"Reed B, 1999, IMAG KITES, V1, P1, DOI 10.5555/kites.{n // k}" for k in range(2, 22)],
        "PD": ["MAR"],
        "PY": [str(2000 + n % 25)],
        "DI": [f"10.5555/kites.{n}"],
        "UT": [f"WOS:{n:015}"],
    }


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("FN Clarivate Analytics Web of Science\nVR 1.0\n")
        for n in range(records):
            file.writelines(f"{tag} " + "\n   ".join(lines) + "\n" for tag, lines in fields(n).items())
            file.write("ER\n\n")
        file.write("EF")
