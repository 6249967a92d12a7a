// Gives `e` the properties of `row`: a map of plain values, and then the times and points.
SET e = row[-2]
FOREACH (typed IN row[-1] |
  FOREACH (values IN [[one IN typed[1] | CASE typed[2]
    WHEN 'ZONED DATETIME NOT NULL' THEN datetime(one)
    WHEN 'LOCAL DATETIME NOT NULL' THEN localdatetime(one)
    WHEN 'DATE NOT NULL' THEN date(one)
    WHEN 'ZONED TIME NOT NULL' THEN time(one)
    WHEN 'LOCAL TIME NOT NULL' THEN localtime(one)
    WHEN 'DURATION NOT NULL' THEN duration(one)
    ELSE point(one)
  END]] | SET e[typed[0]] = CASE WHEN typed[3] THEN values ELSE values[0] END))
