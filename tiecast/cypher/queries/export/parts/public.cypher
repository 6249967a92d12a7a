// Whether the scholar `s` may be published.
(NOT s:TiecastHidden AND <<parts/recorded>>)
