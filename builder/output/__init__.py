"""Writing the output folder: each edition's files, the library, and knowing when they are up to date."""
