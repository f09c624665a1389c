"""A probe as words, a page and tables."""
