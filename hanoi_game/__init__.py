"""The Tower of Hanoi. `hanoi_game.engine` is the library; `hanoi` is the command."""

__version__ = "1.0.0"
