"""One way to take a sample of records, and how well it plays."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .template import Printed, Template


class Reading(NamedTuple):
    templates: tuple[Template, ...]
    moves: dict[int, Printed]  # by record number
    pointed: bool  # an arrow or a word says which way the disk goes
    calls: bool = False  # each record names all three pegs, as a call in a trace does

    @property
    def in_order(self) -> list[Printed]:
        return [self.moves[number] for number in sorted(self.moves)]

    @property
    def run(self) -> int:
        """How many moves play before the first illegal one."""
        return len(disks_moved(self.in_order))

    @property
    def sound(self) -> bool:
        return self.run == len(self.moves)


def disks_moved(moves: Iterable[Printed]) -> list[int]:
    """The disk that each move takes from a bottomless first peg, up to the first illegal one."""
    piles: dict[str, list[int]] = defaultdict(list)
    disks: list[int] = []
    for source, dest, _ in moves:
        if not piles:
            piles[source] = list(range(64, 0, -1))
        if not piles[source] or (piles[dest] and piles[dest][-1] <= piles[source][-1]):
            break
        disks.append(piles[source].pop())
        piles[dest].append(disks[-1])
    return disks
