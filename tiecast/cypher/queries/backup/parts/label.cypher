(label IN ['Scholar', 'Paper'] OR label STARTS WITH 'Tiecast')
