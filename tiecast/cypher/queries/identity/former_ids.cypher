MATCH (f:TiecastFormerId)
RETURN collect([f.id, f.now]) AS pairs, collect(CASE WHEN f.staff THEN f.id END) AS of_staff
