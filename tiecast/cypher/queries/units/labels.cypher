UNWIND $ids AS id
<<units/by_id>>
RETURN collect(<<units/label>>) AS units
