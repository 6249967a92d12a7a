// Whether the scholar `s` may be shown. A node that only a wish keeps is nobody.
(NOT s:TiecastHidden AND <<parts/recorded>>)
