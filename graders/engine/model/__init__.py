"""A game with its words taken out: its rules file, its moves, and the games worth staging."""
