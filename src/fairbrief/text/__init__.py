"""Documents, spans, sentences and citations."""
