"""A fictional PubMed export."""

from pathlib import Path


def write(path: Path, records: int) -> None:
    abstract = "Dragons that slept longer kept more of their scales through the winter. " * 15
    mesh = "".join(f"<MeshHeading><DescriptorName>Scales {k}</DescriptorName></MeshHeading>" for k in range(8))
    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0" ?>\n<PubmedArticleSet>\n')
        for n in range(records):
            authors = "".join(
                f"<Author><LastName>Quill{(n + 7 * k) % 5000}</LastName><ForeName>Zoë</ForeName><Initials>Z</Initials>"
                f"<AffiliationInfo><Affiliation>Ward {k}, Elsewhere Hospital.</Affiliation></AffiliationInfo></Author>"
                for k in range(5)
            )
            references = "".join(
                f'<Reference><Citation>Imag Med. 1999</Citation><ArticleIdList><ArticleId IdType="pubmed">{n // k + 1}'
                "</ArticleId></ArticleIdList></Reference>"
                for k in range(2, 12)
            )
            file.write(
                f"<PubmedArticle><MedlineCitation><PMID>{n + 1}</PMID><Article><Journal><JournalIssue><PubDate>"
                f"<Year>{2000 + n % 25}</Year><Month>Mar</Month></PubDate></JournalIssue>"
                f"<Title>Imaginary medicine {n % 50}</Title></Journal><ArticleTitle>Sleep in dragon {n}.</ArticleTitle>"
                f'<ELocationID EIdType="doi">10.5555/dragons.{n}</ELocationID>'
                f"<Abstract><AbstractText>{abstract}</AbstractText></Abstract><AuthorList>{authors}</AuthorList>"
                f"</Article><MeshHeadingList>{mesh}</MeshHeadingList></MedlineCitation>"
                f"<PubmedData><ReferenceList>{references}</ReferenceList></PubmedData></PubmedArticle>\n"
            )
        file.write("</PubmedArticleSet>\n")
