"""The web edition: a folder of pages that works from disk and reads fully without JavaScript."""
