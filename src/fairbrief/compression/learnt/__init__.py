"""Models that learn which words to delete. Training needs torch; running builtin does not."""
