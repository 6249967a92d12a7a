// The map `p` as [key, value] pairs. Times and points are [key, parts, type, is a list], as the driver is slow with
// them and turns the offset Z into the zone UTC.
[key IN keys(p) | CASE
  WHEN p[key] IS :: STRING | INTEGER | FLOAT | BOOLEAN | LIST<STRING> | LIST<INTEGER> | LIST<FLOAT> | LIST<BOOLEAN>
  THEN [key, p[key]]
  ELSE [key,
        [one IN [] + p[key] | CASE WHEN one IS NOT :: POINT THEN toString(one)
                                   WHEN one.srid IN [4979, 9157] THEN one {.srid, .x, .y, .z}
                                   ELSE one {.srid, .x, .y} END],
        valueType(head([] + p[key])), p[key] IS :: LIST<ANY>]
END]
