RETURN NOT EXISTS { (:Tiecast {id: 'restore'}) }
       AND EXISTS { MATCH (n) WHERE <<backup/parts/own>> AND NOT n:Tiecast } AS occupied
