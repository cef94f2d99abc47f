"""What the dice games agree on."""

FACES = (1, 2, 3, 4, 5, 6)
FEWEST_SIDES = 4  # a choice among fewer, such as a coin, is no die
