UNWIND range($first, $first + $size - 1) AS number
MATCH (n) WHERE id(n) = number AND <<backup/parts/own>>
RETURN collect(number) AS numbers, collect(COUNT { (n)-->() }) AS degrees
