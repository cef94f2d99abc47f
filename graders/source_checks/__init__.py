"""Reading a program as a person marking it would: its header and its style."""
