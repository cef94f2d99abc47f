"""What an instructor asks for: the assignment file, and the handout and game that follow from it."""
