UNWIND $ids AS id
MATCH (t:Tiecast {id: id})
RETURN collect(t.stamp) AS stamps
