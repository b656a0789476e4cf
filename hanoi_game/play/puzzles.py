"""The puzzle that results when the player changes one thing about another."""

from typing import Literal

from ..engine import Peg, Position, Puzzle, Rules
from ..notation import has_scrambled_goal

Shape = Literal["tower", "scrambled", "scrambled-goal"]


def shape_of(puzzle: Puzzle) -> Shape:
    if not puzzle.goal.is_tower or has_scrambled_goal(puzzle):
        return "scrambled-goal"
    return "scrambled" if puzzle.seed or not puzzle.start.is_tower else "tower"


def varied(
    puzzle: Puzzle,
    disks: int | None = None,
    rules: Rules | None = None,
    shape: Shape | None = None,
    goal: Peg | None = None,
    seed: str = "",
) -> Puzzle:
    """Raises PuzzleError, with the reason, for a mixture that is not supported."""
    disks = puzzle.disks if disks is None else disks
    rules = rules or puzzle.rules
    if shape is None:
        shape = "scrambled" if goal and shape_of(puzzle) != "tower" else shape_of(puzzle)
    if goal is None:  # a goal in the middle is a choice, and is kept; the last peg is not
        chosen = puzzle.goal_peg == "B" and shape_of(puzzle) != "scrambled-goal"
        goal = "B" if chosen else rules.pegs[-1]
    if shape == "tower":
        return Puzzle(Position.tower(disks, "A"), goal, rules)
    end = "scrambled" if shape == "scrambled-goal" else goal
    return Puzzle.scrambled(disks, seed or puzzle.seed or "1", end, rules)
