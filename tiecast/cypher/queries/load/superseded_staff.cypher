// Rows without an id that this source gave for the same names, under another e-mail address.
MATCH (old:TiecastStaff) WHERE left(old.id, $name_length) IN $names AND NOT old.id IN $keys AND old.sources = [$source]
DELETE old
