MATCH (s:TiecastSource) WHERE $ids IS NULL OR s.id IN $ids
RETURN s.id AS id, s.name AS name, coalesce(s.format, 'none') AS format, coalesce(s.full_dump, false) AS full_dump,
       coalesce(s.records, 0) AS records, coalesce(s.loaded, 0) AS loaded, coalesce(s.skipped, '{}') AS skipped,
       coalesce(s.notes, []) AS notes, coalesce(s.sizes, '{}') AS sizes
ORDER BY name
