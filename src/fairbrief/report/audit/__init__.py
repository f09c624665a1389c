"""An audit as words, charts, a page and tables."""
