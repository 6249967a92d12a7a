UNWIND $rows AS row
MATCH (e) WHERE id(e) = row[0]
REMOVE e:$([label IN labels(e) WHERE <<backup/parts/label>> AND label <> 'TiecastHidden' AND NOT label IN row[1]])
SET e:$(row[1])
<<backup/parts/write>>
