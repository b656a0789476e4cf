"""Which moves are legal. A variant is a list of pegs and of the ways between them."""

from functools import cache
from itertools import permutations
from typing import Literal

from .position import Move, Peg, Position, PuzzleError

Reason = Literal["same-peg", "empty-peg", "not-allowed", "larger-on-smaller"]

_SENTENCES: dict[Reason, str] = {
    "same-peg": "a disk cannot move from {source} to the same peg",
    "empty-peg": "there is no disk on {source}",
    "not-allowed": "these rules have no move from {source} to {dest}",
    "larger-on-smaller": "disk {disk} is larger than disk {onto}, so it cannot go on top",
}

# A long game holds a million moves, but only a few hundred different ones.
_shared_move = cache(Move)


class IllegalMove(Exception):
    """A move that the rules refuse, with the disks that were on top of its two pegs."""

    def __init__(self, reason: Reason, position: Position, source: Peg, dest: Peg) -> None:
        self.reason, self.source, self.dest = reason, source, dest
        self.disk, self.onto = position.top(source), position.top(dest)
        super().__init__(self.explain(source, dest))

    def explain(self, source: str, dest: str) -> str:
        """The reason in words, with the two pegs called by these names."""
        sentence = _SENTENCES[self.reason]
        return sentence.format(source=source, dest=dest, disk=self.disk, onto=self.onto)


class Rules:
    def __init__(self, name: str, pegs: str, ways: str = "") -> None:
        """`ways` lists the allowed moves, as in "AB BC"; without it, every move is allowed."""
        self.name, self.pegs = name, pegs
        listed = [(way[0], way[1]) for way in ways.split()]
        self.ways = frozenset(listed or ((a, b) for a, b in permutations(pegs, 2)))

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    @property
    def has_arrows(self) -> bool:
        """Whether some moves between pegs are not allowed."""
        return len(self.ways) < len(self.pegs) * (len(self.pegs) - 1)

    def check_pegs(self, letters: str) -> None:
        if strays := letters.strip(self.pegs):
            pegs = ", ".join(self.pegs)
            raise PuzzleError(f"the {self.name} rules have no peg {strays[0]}: use {pegs}")

    def move(self, position: Position, source: Peg, dest: Peg) -> Move:
        """The move of the top disk from source to dest. Raises IllegalMove if there is none."""
        disk, onto = position.top(source), position.top(dest)
        if source == dest:
            raise IllegalMove("same-peg", position, source, dest)
        if disk is None:
            raise IllegalMove("empty-peg", position, source, dest)
        if (source, dest) not in self.ways:
            raise IllegalMove("not-allowed", position, source, dest)
        if onto is not None and onto < disk:
            raise IllegalMove("larger-on-smaller", position, source, dest)
        return _shared_move(disk, source, dest)

    def refusal(self, position: Position, source: Peg, dest: Peg) -> IllegalMove | None:
        """Why the move is illegal, or None if it is legal."""
        try:
            self.move(position, source, dest)
        except IllegalMove as refusal:
            return refusal
        return None

    def legal_moves(self, position: Position) -> list[Move]:
        legal = (way for way in sorted(self.ways) if not self.refusal(position, *way))
        return [self.move(position, *way) for way in legal]


CLASSIC = Rules("classic", "ABC")
CYCLIC = Rules("cyclic", "ABC", "AB BC CA")
ADJACENT = Rules("adjacent", "ABC", "AB BA BC CB")
FOUR_PEGS = Rules("four-pegs", "ABCD")

RULES = {rules.name: rules for rules in (CLASSIC, CYCLIC, ADJACENT, FOUR_PEGS)}
