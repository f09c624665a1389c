"""Word vectors and their association tests."""
