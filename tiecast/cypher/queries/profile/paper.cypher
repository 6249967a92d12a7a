CALL () {
  <<identity/find_papers>>
}
MATCH (p:Paper {id: id}) WHERE <<parts/public_paper>>
RETURN <<profile/paper_card>> AS card, p.abstract AS abstract, coalesce(p.keywords, []) AS keywords
