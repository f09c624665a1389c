"""The built-in extractive summariser."""
