"""An author's text: its moves played, its values computed and its claims checked."""
