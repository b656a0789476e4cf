"""Plays a list's moves on plain stacks, fast enough for millions, until one goes wrong."""

from collections.abc import Hashable, Sequence
from itertools import islice
from typing import NamedTuple

from ..engine import IllegalMove, Peg, Position, Rules
from ..notation import Notation
from ..words import printable
from .pegs import PegNames
from .reader import MoveList
from .source import LINES, Unreadable
from .template import Printed

MOST_MOVES = 2**25
MOST_KEPT = 2**20
MOST_SKIPPED_IN_A_ROW = 2**20
SKIPPED_SHOWN = 200

_FLOOR = 100  # under every pile, so that an empty peg acts as a disk too large to move
_BLANK, _SKIPPED = 0, 1

Way = tuple[Peg, Peg]
Step = tuple[list[int], list[int], int, Way]  # from, onto, the disk it should be or 0, and the way


class BadMove(NamedTuple):
    line: int
    text: str
    printed: Printed
    way: Way | None  # None if a peg is unknown
    refusal: IllegalMove | None
    disk: int | None  # what is on top of the source, numbered as the list numbers its disks

    @property
    def reason(self) -> str:
        if self.way is None:
            return "unknown-peg"
        return self.refusal.reason if self.refusal else "wrong-disk-label"

    def explain(self, notation: Notation) -> str:
        if self.way is None:
            known = [name.casefold() for name in notation.names]
            stray = (
                self.printed.dest
                if self.printed.source.casefold() in known
                else self.printed.source
            )
            return (
                f"there is no peg {printable(stray, 20)}; the pegs are {', '.join(notation.names)}"
            )
        if self.refusal:
            return notation.refusal(self.refusal)
        source = notation.peg(self.way[0])
        return (
            f"it says disk {self.printed.label}, but the top disk on {source} is disk {self.disk}"
        )


class Replay:
    def __init__(self, listed: MoveList, pegs: PegNames, rules: Rules, start: Position) -> None:
        self._listed, self._pegs, self._rules, self._disks = listed, pegs, rules, start.disks
        self._piles = {peg: [_FLOOR, *start.stack(peg)] for peg in rules.pegs}
        self._steps: dict[Hashable, Step | int] = {}
        labels = [move.label for move in listed.opening]
        self.first_label = 0 if 4 * labels.count(0) >= len(labels) else 1  # disk 1 moves most
        self.moves = self.skipped = self._lines = 0
        self.largest = 1  # disk that has moved, or tried to
        self.skipped_lines: list[tuple[int, str]] = []
        self.ways: list[Way] = []

    @property
    def position(self) -> Position:
        pegs = {disk: peg for peg, pile in self._piles.items() for disk in pile}
        return Position("".join(pegs[disk] for disk in range(self._disks, 0, -1)))

    def run(self, keep_moves: bool) -> BadMove | None:
        limit, idle = MOST_KEPT if keep_moves else MOST_MOVES, 0
        for batch, keys in self._listed:
            if len(self._steps) > 1 << 16:
                self._steps.clear()
            before = self.moves
            played = self._play(batch, keys)
            if keep_moves:
                steps = map(self._steps.get, islice(keys, played))
                self.ways += [step[3] for step in steps if isinstance(step, tuple)]
            if self.moves > limit:
                advice = (
                    "leave out --watch"
                    if keep_moves
                    else "try fewer disks, or look for an endless loop"
                )
                raise Unreadable("too-many", f"it has more than {limit:,} moves: {advice}")
            if played < len(batch):
                return self._bad_move(batch, played)
            idle = idle + len(batch) if self.moves == before else 0
            if idle > MOST_SKIPPED_IN_A_ROW:
                raise Unreadable(
                    "too-many", "over a million lines in a row hold no move: is it looping?"
                )
            self._lines += self._listed.lines_in(batch)
        return None

    def _play(self, batch: list[str], keys: Sequence[Hashable]) -> int:
        """Returns how many records were got through."""
        steps, largest, idle, index = self._steps, self.largest, 0, -1
        for index, step in enumerate(map(steps.get, keys)):
            if step is None:
                step = steps[keys[index]] = self._step(batch[index])
            if type(step) is tuple:
                source, dest, label, _ = step
                disk = source[-1]
                if disk > largest and disk != _FLOOR:
                    largest = disk
                if disk >= dest[-1] or (label != disk and label):
                    index -= 1
                    break
                dest.append(source.pop())
            else:
                idle += 1
                if step == _SKIPPED:
                    self.skipped += 1
                    if self.skipped <= SKIPPED_SHOWN:
                        self.skipped_lines.append((self._line(batch, index), batch[index][:200]))
        self.moves, self.largest = self.moves + index + 1 - idle, largest
        return index + 1

    def _step(self, record: str) -> Step | int:
        printed = self._listed.read(record)
        if printed is None:
            blank = (
                not record.strip()
                if self._listed.cut == LINES
                else not any(map(str.isalnum, record))
            )
            return _BLANK if blank else _SKIPPED
        way = self._way(printed)
        if way is None or way not in self._rules.ways:
            return [_FLOOR], [_FLOOR], 0, ("", "")  # never playable
        label = 0 if printed.label is None else printed.label + 1 - self.first_label or -1
        return self._piles[way[0]], self._piles[way[1]], label, way

    def _way(self, printed: Printed) -> Way | None:
        source, dest = self._pegs.peg(printed.source), self._pegs.peg(printed.dest)
        return (source, dest) if source and dest else None

    def _line(self, batch: list[str], index: int) -> int:
        record = batch[index]
        lead = "" if self._listed.cut == LINES else record[: len(record) - len(record.lstrip())]
        return self._lines + self._listed.lines_in(batch[:index]) + lead.count("\v") + 1

    def _bad_move(self, batch: list[str], index: int) -> BadMove:
        printed, position = self._listed.read(batch[index]), self.position
        if printed is None:  # it differs from a move only in its step number
            raise Unreadable(
                "no-moves", f"line {self._line(batch, index):,} is not like the other moves"
            )
        way = self._way(printed)
        refusal = self._rules.refusal(position, *way) if way else None
        disk = position.top(way[0]) if way else None
        text = " ".join(batch[index].split())
        label = disk and disk - 1 + self.first_label
        return BadMove(self._line(batch, index), text, printed, way, refusal, label)
