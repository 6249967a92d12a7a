"""TFRank (Tang 5): a sparse linear ranker, fitted on other networks and adapted to a few of this one's later ties."""
