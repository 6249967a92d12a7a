// Whether the unit `u` must be described again. Its edges also go when a member is deleted.
(u.described IS NULL OR u.described <> COUNT { (u)<-[:TIECAST_MEMBER]-() })
