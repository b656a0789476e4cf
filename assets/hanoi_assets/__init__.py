"""The fonts and icons of the game, each beside its licence."""

from pathlib import Path

FOLDER = Path(__file__).parent
