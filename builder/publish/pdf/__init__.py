"""A book as PDF: plan the parts, lay each out by itself, and bind them."""
