"""Score, check and number: sources in, a `Book` out."""
