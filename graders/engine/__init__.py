"""What every game shares: finding keys, rigging chance, staging games, reading them and judging them."""
