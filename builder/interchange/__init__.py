"""PGN, EPD and CSV: other programs' files in, and the book's chess out."""
