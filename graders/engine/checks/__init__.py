"""The checks of a game that is one file of rules. Each yields findings for the referee."""
