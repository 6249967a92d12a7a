CALL () {
  <<identity/find_papers>>
}
MATCH (p:Paper {id: id})
RETURN <<profile/paper_card>> AS card, p.abstract AS abstract, coalesce(p.keywords, []) AS keywords
