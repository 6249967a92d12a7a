"""What the readers of BibTeX, RIS, MEDLINE and Web of Science share."""
