title: A whole game
subtitle: The method from the first move to the last
body: []
