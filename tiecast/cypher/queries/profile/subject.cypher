// The scholar `s` whom $id means today, unless they are hidden.
CALL () {
  <<people/by_id>>
}
MATCH (s:Scholar {id: id}) WHERE NOT s:TiecastHidden
WITH s
