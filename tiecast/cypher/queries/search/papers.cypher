// The paper that the text identifies comes first.
CALL () {
  CALL () {
    <<identity/find_papers>>
  }
  MATCH (p:Paper {id: id})
  RETURN p
  UNION
  CALL db.index.fulltext.queryNodes('tiecast_search_titles', $as_id, {limit: $most}) YIELD node AS p
  WHERE 'doi:' + toLower(p.doi) IN $ids OR any(id IN p.source_ids WHERE id IN $ids)
  RETURN p
}
WITH p WHERE <<parts/public_paper>>
WITH collect(p) AS identified
CALL (identified) {
  CALL () {
    CALL db.index.fulltext.queryNodes('tiecast_search_titles', $in_titles, {limit: $most}) YIELD node, score
    RETURN node, score
    UNION ALL
    CALL db.index.fulltext.queryNodes('tiecast_search_texts', $in_texts, {limit: $most}) YIELD node, score
    RETURN node, score
  }
  WITH node AS p, sum(score) AS score WHERE NOT p IN identified AND <<parts/public_paper>>
  WITH p ORDER BY score DESC, p.id LIMIT $most
  RETURN collect(p) AS matching
}
WITH (identified + matching)[..$most] AS found
RETURN size(found) AS total, [p IN found[$offset..$offset + $limit] | <<profile/paper_card>>] AS items
