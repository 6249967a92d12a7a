import pytest
from helpers import text_reader

from tiecast.core.errors import InputError
from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Skip

DRAGONS = """
PMID- 42
STAT- MEDLINE
DP  - 2020 Jul 2-9
TI  - Sleep in
      dragons.
LID - S0000 [pii]
LID - 10.5555/dragons [doi]
AB  - They sleep.
      DNA - too.
FAU - Quill, Zoë
AU  - Quill Z
AUID- ORCID: 0000-0000-0000-0001
AD  - Ward 1,
      Utopia.
AD  - Ward 2.
AU  - Reed BC
CN  - Dragon Watch
FIR - Sol, Ana
IR  - Sol A
AUID- ORCID: 0000-0000-0000-0002
JT  - Imaginary medicine
MH  - *Scales/physiology
OT  - naps
SO  - Imag Med. 2020.
"""


read = text_reader("medline")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\r\n"])
def test_a_record_is_read_in_full(read, end):
    paper = Paper(
        "Sleep in dragons.",
        [
            Author("Zoë Quill", None, "Ward 1, Utopia.; Ward 2.", ["orcid:0000-0000-0000-0001"], "Quill"),
            Author("BC Reed", family="Reed"),
            Author("Dragon Watch", group=True),
        ],
        time=2020.5,
        venue="Imaginary medicine",
        abstract="They sleep. DNA - too.",
        doi="10.5555/dragons",
        keywords=["naps", "Scales"],
        source_ids=["pmid:42"],
    )
    assert read((DRAGONS * 2).replace("\n", end)) == [paper, paper]


def test_an_address_before_the_authors_is_the_first_one_s(read):
    [paper] = read("PMID- 1\nTI  - Naps.\nAD  - Ward 1.\nAU  - Reed B\nAU  - Sol A\n")
    assert [one.affiliation for one in paper.authors] == ["Ward 1.", None]


def test_an_untranslated_title(read):
    assert read("PMID- 1\nTI  - [Not Available].\nTT  - Drachen.\nAU  - Reed B\n")[0].title == "Drachen."


def test_books(read):
    book = "PMID- 1\nSTAT- Publisher\nBTI - Dragons\nFED - Sol, Ana\nED  - Sol A\n"
    edited, chapter = read(f"{book}\n{book}TI  - Naps\nAU  - Reed B\n")
    assert edited == Skip("no authors")
    assert (chapter.title, chapter.venue, [one.name for one in chapter.authors]) == ("Naps", "Dragons", ["B Reed"])


@pytest.mark.parametrize("kept", [4, 12, 200])
def test_a_cut_file_is_refused(read, kept):
    with pytest.raises(InputError, match="cut short"):
        read(DRAGONS + DRAGONS[:kept])
