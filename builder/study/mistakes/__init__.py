"""What each kind of mistake costs: in a player's own games, and in a simulated trial."""
