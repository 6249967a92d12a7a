CREATE FULLTEXT INDEX tiecast_search_names IF NOT EXISTS FOR (n:Scholar) ON EACH [n.name_key, n.name]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}};
CREATE FULLTEXT INDEX tiecast_search_titles IF NOT EXISTS FOR (n:Paper) ON EACH [n.title, n.keywords, n.doi, n.source_ids]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX tiecast_search_texts IF NOT EXISTS FOR (n:Paper) ON EACH [n.title, n.keywords, n.abstract]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
CREATE FULLTEXT INDEX tiecast_search_profiles IF NOT EXISTS FOR (n:Scholar) ON EACH [n.profile]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
CREATE FULLTEXT INDEX tiecast_search_tags IF NOT EXISTS FOR (n:TiecastTag) ON EACH [n.id]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
CREATE INDEX tiecast_search_years IF NOT EXISTS FOR (n:Paper) ON n.year;
