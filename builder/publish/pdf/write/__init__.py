"""Join laid-out parts into one PDF file, with its fonts, tags, links and metadata."""
