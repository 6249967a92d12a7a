// Where both the backup and the replaced network had feedback on a pair, the later one stands.
CALL () {
  MATCH (a:Scholar)-[f:FEEDBACK]->(b:Scholar)
  WITH a, b, f ORDER BY f.at DESC
  WITH a, b, collect(f) AS given
  FOREACH (earlier IN tail(given) | DELETE earlier)
}
MATCH (a:Scholar)-[:FEEDBACK {kind: 'dismiss'}]->(b:Scholar)
MATCH (a)-[s:SUGGESTED]->(b)
<<suggestions/retire>>
