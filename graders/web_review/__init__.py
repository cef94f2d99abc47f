"""`croupier review --web`: marking a class in a browser on the same machine."""
