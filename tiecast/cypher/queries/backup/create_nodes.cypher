UNWIND $rows AS row
CREATE (e:$(row[1]))
<<backup/parts/write>>
RETURN collect([row[0], id(e)]) AS numbers
