"""Tables that are computed from the results of games."""
