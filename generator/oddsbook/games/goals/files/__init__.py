"""Game files: their layout, how they are read, and the rules that they state."""
