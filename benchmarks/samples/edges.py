"""An edge list in KONECT's form."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("% sym positive\n")
        file.writelines(f"{n // 8 + 1}\t{n // 8 + 2 + n * 7919 % 997}\t1\t{10**9 + n * 600}\n" for n in range(records))
