UNWIND $files AS file
MERGE (t:Tiecast {id: file[0]})
SET t.stamp = file[1]
