"""A fictional dblp dump."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="iso-8859-1") as file:
        file.write('<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE dblp SYSTEM "dblp.dtd">\n<dblp>\n')
        for n in range(records):
            authors = "".join(f"<author>Zo&euml; Quill{(n + 7 * k) % 5000} 0001</author>\n" for k in range(4))
            file.write(
                f'<article mdate="2024-01-05" key="journals/jik/Quill{n}">\n{authors}'
                f"<title>Folding <i>k</i>-Sided Kites in Wind Tunnel {n}.</title>\n<pages>1-12</pages>\n"
                f"<year>{2000 + n % 25}</year>\n<volume>{n % 40}</volume>\n<journal>J. Imag. Kites {n % 50}</journal>\n"
                f"<ee>https://doi.org/10.5555/kites.{n}</ee>\n<url>db/journals/jik/jik.html#Quill{n}</url>\n</article>"
            )
        file.write("\n</dblp>\n")
