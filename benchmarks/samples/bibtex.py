"""A fictional BibTeX library."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    abstract = "Kites that were folded twice stayed aloft 5\\% longer in the {Elsewhere} tunnel. " * 12
    with path.open("w", encoding="utf-8") as file:
        file.write('@string{jik = "Journal of Imaginary Kites"}\n\n')
        for n in range(records):
            authors = " and ".join(f'Quill{(n + 7 * k) % 5000}, Zo{{\\"e}}' for k in range(4))
            file.write(
                f"@article{{quill{n},\n  author = {{{authors}}},\n  title = {{Folding {{K}}ites in Tunnel {n}}},\n"
                f"  journal = jik,\n  year = {2000 + n % 25},\n  month = mar,\n  pages = {{1--12}},\n"
                f"  doi = {{10.5555/kites.{n}}},\n  keywords = {{kites, wind}},\n  abstract = {{{abstract}}}\n}}\n\n"
            )
