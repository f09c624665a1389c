"""Results to HTML, charts and tables. Computes nothing."""
