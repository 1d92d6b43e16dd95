"""YAML and Markdown files in, located records out."""
