wrong-sign 2.g4: The sign is a joke, and the game shows why.
