"""Lexicons, the matcher, and the senses that are set aside."""
