"""The fonts and icons of the game, each beside its licence."""
