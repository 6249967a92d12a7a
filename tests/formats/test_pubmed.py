import pytest
from helpers import entries

from tiecast.core.records import Author, Paper
from tiecast.loaders.reading import Skip

REED = "<AuthorList><Author><LastName>Reed</LastName><Initials>B</Initials></Author></AuthorList>"


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "export"
        path.write_text(text, encoding="utf-8")
        format, records = entries(path)
        assert format == "pubmed"
        return records

    return read


def article(inner):
    return f"<PubmedArticle><MedlineCitation><PMID>1</PMID><Article>{inner}</Article></MedlineCitation></PubmedArticle>"


def test_an_article(read):
    [paper] = read("""<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>11</PMID><Article>
<Journal><JournalIssue><PubDate><Year>2021</Year><Month>Feb</Month><Day>03</Day></PubDate></JournalIssue>
<Title>Imaginary medicine</Title></Journal><ArticleTitle>CO<sub>2</sub> in <i>Draco</i>.</ArticleTitle>
<Abstract><AbstractText Label="AIM">We asked.</AbstractText><AbstractText>They &lt;3 it.</AbstractText></Abstract>
<AuthorList><Author><LastName>van Quill</LastName><ForeName>Zoë A</ForeName><Suffix>Jr</Suffix>
<Identifier Source="ORCID">0000000218250097</Identifier><AffiliationInfo><Affiliation>Here</Affiliation>
</AffiliationInfo><AffiliationInfo><Affiliation>There</Affiliation></AffiliationInfo></Author>
<Author ValidYN="N"><LastName>Qiull</LastName></Author><Author><CollectiveName>Lair, Den Group</CollectiveName></Author>
</AuthorList></Article><CommentsCorrectionsList>
<CommentsCorrections RefType="Cites"><PMID>7</PMID></CommentsCorrections>
<CommentsCorrections RefType="ErratumIn"><PMID>12</PMID></CommentsCorrections></CommentsCorrectionsList>
<MeshHeadingList><MeshHeading><DescriptorName>Fire</DescriptorName></MeshHeading></MeshHeadingList>
<KeywordList><Keyword>breath</Keyword></KeywordList>
<InvestigatorList><Investigator><LastName>Moss</LastName></Investigator></InvestigatorList></MedlineCitation>
<PubmedData><ArticleIdList><ArticleId IdType="doi">10.5555/own</ArticleId></ArticleIdList><ReferenceList>
<Reference><ArticleIdList><ArticleId IdType="doi">10.5555/five</ArticleId><ArticleId IdType="pubmed">5</ArticleId>
</ArticleIdList></Reference><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/SIX</ArticleId></ArticleIdList>
</Reference><Reference><Citation>A letter</Citation></Reference></ReferenceList></PubmedData>
</PubmedArticle></PubmedArticleSet>""")
    assert paper == Paper(
        "CO2 in Draco.",
        [
            Author("Zoë A van Quill Jr", None, "Here; There", ["orcid:0000-0002-1825-0097"], "van Quill Jr"),
            Author("Lair, Den Group", group=True),
        ],
        time=2021 + 33 / 365,
        venue="Imaginary medicine",
        abstract="We asked. They <3 it.",
        doi="10.5555/own",
        keywords=["breath", "Fire"],
        references=["pmid:5", "doi:10.5555/six", "pmid:7"],
        source_ids=["pmid:11"],
    )


@pytest.mark.parametrize(
    ("date", "time"),
    [
        ("<MedlineDate>1998 Dec-1999 Jan</MedlineDate>", 1998 + 334 / 365),
        ("<MedlineDate>Winter 2005</MedlineDate>", 2005),
        ("<Year>2021</Year><Season>Spring</Season>", 2021),
        ("<Year>2021</Year><Month>02</Month><Day>30</Day>", 2021 + 31 / 365),
        ("", None),
    ],
)
def test_dates(read, date, time):
    journal = f"<Journal><JournalIssue><PubDate>{date}</PubDate></JournalIssue></Journal>"
    assert read(article(f"{journal}<ArticleTitle>Naps</ArticleTitle>{REED}"))[0].time == time


def test_an_untranslated_title_and_an_old_affiliation(read):
    titles = "<ArticleTitle>[Not Available].</ArticleTitle><VernacularTitle>Les dragons.</VernacularTitle>"
    [paper] = read(article(f"{titles}<Affiliation>Here</Affiliation>{REED}{REED.replace('Reed', 'Fern')}"))
    assert paper.title == "Les dragons."
    assert [(one.name, one.affiliation) for one in paper.authors] == [("B Reed", "Here"), ("B Fern", None)]


def test_books_chapters_and_skips(read):
    book = """<PubmedBookArticle><BookDocument><PMID>2</PMID><Book><BookTitle>Dragon Care</BookTitle>
<PubDate><Year>1993</Year></PubDate><AuthorList Type="{}"><Author><LastName>Moss</LastName></Author></AuthorList>
<ELocationID EIdType="doi">10.5555/book</ELocationID></Book>{}</BookDocument></PubmedBookArticle>"""
    own = f"<ArticleTitle>Claws</ArticleTitle>{REED}<ContributionDate><Year>2004</Year></ContributionDate>"
    chapter, whole, edited, deleted, bad = read(
        f"<PubmedArticleSet>{book.format('editors', own)}{book.format('authors', '')}{book.format('editors', '')}"
        "<DeleteCitation><PMID>3</PMID></DeleteCitation><PubmedArticle/></PubmedArticleSet>"
    )
    assert [(one.title, one.venue, one.time, one.doi, one.authors[0].name) for one in (chapter, whole)] == [
        ("Claws", "Dragon Care", 2004, None, "B Reed"),
        ("Dragon Care", None, 1993, "10.5555/book", "Moss"),
    ]
    assert (edited, deleted) == (Skip("no authors"), Skip("not a paper: list of deleted records"))
    assert bad.error.cause == "the record has no MedlineCitation"
