"""Four pegs: Frame–Stewart from tower to tower, and a search from anywhere else."""

from functools import cache, lru_cache
from itertools import accumulate
from math import sqrt

from .plan import NOTHING, Call, Plan
from .position import Peg, Position
from .recursive import hanoi
from .rules import FOUR_PEGS
from .search import SEARCH_DISKS, searched_distance, searched_moves


@cache
def frame_stewart(disks: int, source: Peg, dest: Peg) -> Call:
    """Park the small disks, move the others with three pegs, and fetch the small ones back.

    Bousch proved in 2014 that no way is shorter.
    """
    if not disks or source == dest:
        return NOTHING
    park, spare = (peg for peg in FOUR_PEGS.pegs if peg not in (source, dest))
    small = disks + 1 - round(sqrt(2 * disks + 1))
    steps = (
        frame_stewart(small, source, park),
        hanoi(FOUR_PEGS, range(small + 1, disks + 1), source, dest, spare),
        frame_stewart(small, park, dest),
    )
    return Call(steps, range(1, disks + 1), source, dest, park + spare)


def _solvers_line(source: Peg, goal: Position) -> Plan:
    return Plan(Position.tower(goal.disks, source), frame_stewart(goal.disks, source, goal[0]))


@lru_cache(maxsize=2)
def _move_numbers(source: Peg, goal: Position) -> dict[Position, int]:
    """Every position on the solver's line. Even 64 disks pass through only 18,434."""
    line = _solvers_line(source, goal)
    positions = accumulate(line, Position.after, initial=line.start)
    return {position: number for number, position in enumerate(positions)}


def _number_on_line(source: Peg, position: Position, goal: Position) -> int | None:
    if position.is_tower and position[0] == source:
        return 0
    return _move_numbers(source, goal).get(position)


def _searchable(position: Position, goal: Position) -> bool:
    return position[:-SEARCH_DISKS] == goal[:-SEARCH_DISKS]


def distance(source: Peg, position: Position, goal: Position) -> int | None:
    """None for a position that is both off the line from `source` and too large to search."""
    if (number := _number_on_line(source, position, goal)) is not None:
        return frame_stewart(goal.disks, source, goal[0]).length - number
    if _searchable(position, goal):
        return searched_distance(FOUR_PEGS, position[-SEARCH_DISKS:], goal[-SEARCH_DISKS:])
    return None


def plan(source: Peg, position: Position, goal: Position) -> Plan | None:
    if (number := _number_on_line(source, position, goal)) is not None:
        return _solvers_line(source, goal).rest(number)
    if _searchable(position, goal):
        moves = searched_moves(FOUR_PEGS, position[-SEARCH_DISKS:], goal[-SEARCH_DISKS:])
        return Plan(position, Call(moves))
    return None
