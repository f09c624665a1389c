"""Shortening legislation by deleting words."""
