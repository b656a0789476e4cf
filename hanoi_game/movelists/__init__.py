"""Moves as text: writing them, reading anybody's, and judging what was read."""
