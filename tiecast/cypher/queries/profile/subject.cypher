// The scholar `s` whom $id means today, if they may be shown.
CALL () {
  <<people/by_id>>
}
MATCH (s:Scholar {id: id}) WHERE <<parts/public>>
WITH s
