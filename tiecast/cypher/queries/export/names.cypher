// Those of these nodes who are not hidden, and are among the first `$made` scholars.
UNWIND $numbers AS number
MATCH (s) WHERE id(s) = number
WITH number, s.id AS id, s.name AS name, s.serial AS serial, s:TiecastHidden AS hidden
WHERE serial < $made AND NOT hidden AND id IS NOT NULL AND name IS NOT NULL
RETURN collect(number) AS numbers, collect(id) AS ids, collect(name) AS names
