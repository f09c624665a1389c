"""Files and tables to Documents."""
