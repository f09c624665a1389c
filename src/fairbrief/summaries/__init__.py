"""Summarisers, their training and their scoring."""
