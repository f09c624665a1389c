"""Summaries that a language model writes, a chunk of the judgment at a time."""
