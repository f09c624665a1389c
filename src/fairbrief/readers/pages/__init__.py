"""Printed pages to paragraphs: PDFs, and text that keeps a PDF's layout."""
