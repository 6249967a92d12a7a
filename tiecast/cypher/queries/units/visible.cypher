// The members `a` of the unit `$id` who are not hidden.
WITH $id AS id
<<units/by_id>>
MATCH (u)<-[:TIECAST_MEMBER]-(a) WHERE NOT a:TiecastHidden
WITH DISTINCT a
