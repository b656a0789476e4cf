"""Pictures of the game, drawn by the window's own code with no display."""
