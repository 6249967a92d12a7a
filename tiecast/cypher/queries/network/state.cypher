RETURN <<parts/tie_kinds>> AS tie_kinds
