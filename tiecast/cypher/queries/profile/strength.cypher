// The strength of the tie `t`. Until a run has stored it, it follows from the number of events.
coalesce(t.strength, 1 - 3.0 / (3 + size(t.times) + t.undated))
