"""A move list as a stream: its spelling is settled on the first records, and the rest flows."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, repeat

from ..notation import Names
from ..words import printable
from .learning import SAMPLE, Reading, learn
from .source import CUTS, LINES, Unreadable, blocks, records
from .template import LONGEST_RECORD, Printed, splitter

_HEAD = 1 << 16  # characters to learn from


class MoveList:
    def __init__(self, path: str, names: Names) -> None:
        """Raises Unreadable."""
        self._split, self._names, self._text = splitter(names), names, blocks(path)
        self._head = ""
        for block in self._text:
            self._head += block
            if len(self._head) >= _HEAD:
                break
        if not self._head.strip():
            raise Unreadable("empty", "there is nothing in it: did the solver print its moves?")
        self.cut, reading = self._settle()
        if self.cut == LINES:
            reading = self._without_prompt(reading)
        self.templates = reading.templates
        self._by_shape = {template.shape: template for template in reading.templates}
        self.opening = [reading.moves[number] for number in sorted(reading.moves)]
        sample = self._sample(self.cut)
        self._counter = self._find_counter([sample[number] for number in reading.moves])

    def __iter__(self) -> Iterator[tuple[list[str], Sequence[Hashable]]]:
        """Batches of records, each with a key that is the same wherever the move is."""
        for block in records(chain([self._head], self._text), self.cut):
            batch = block.split("\n")[:-1]
            yield batch, self._keys(block, batch)

    def read(self, record: str) -> Printed | None:
        shape, fields = self._split(record)
        template = self._by_shape.get(shape)
        return template.read(fields) if template else None

    def lines_in(self, batch: list[str]) -> int:
        return len(batch) if self.cut == LINES else "".join(batch).count("\v")

    def _sample(self, cut: str) -> list[str]:
        text = "".join(records([self._head[: 4 * _HEAD]], cut))
        return text.split("\n")[:-1][: SAMPLE if cut == LINES else 3 * SAMPLE]

    def _settle(self) -> tuple[str, Reading]:
        """Lines are the records, unless cutting elsewhere finds many more moves."""
        cut, best = LINES, learn(self._sample(LINES), self._split, self._names)
        for other in CUTS[1:]:
            if best and best.sound and len(best.moves) > 6:
                break
            reading = learn(self._sample(other), self._split, self._names)
            if reading and (reading.pointed or reading.run > 2):
                more = not best or 2 * len(reading.moves) >= 3 * len(best.moves)
                if more and (
                    not best or (reading.pointed and not best.pointed) or reading.run > best.run
                ):
                    cut, best = other, reading
        if best is None:
            example = printable(max(self._head.split("\n", 9)[:9], key=len).strip(), 40)
            raise Unreadable(
                "no-moves",
                f'found no moves that name two pegs (it has lines like "{example}"): '
                f'print each like "move disk 1 from A to C"',
            )
        return cut, best

    def _without_prompt(self, reading: Reading) -> Reading:
        """A prompt may share a line with the first move. A title may only look like that."""
        sample, shapes = self._sample(LINES), [template.shape for template in reading.templates]
        number = next((n for n in reversed(range(min(reading.moves))) if sample[n].strip()), None)
        if number is None:
            return reading
        line = sample[number][:LONGEST_RECORD]
        rests = (line[gap.end() :] for gap in re.finditer(r"[\s:?>=]+", line))
        if rest := next((rest for rest in rests if self._split(rest)[0] in shapes), None):
            sample[number] = rest
            other = learn(sample, self._split, self._names)
            if other and number in other.moves and _how_far(other) > _how_far(reading):
                lines = self._head.split("\n", number + 1)
                self._head = "\n".join([*lines[:number], rest, lines[-1]])
                return other
        return reading

    def _find_counter(self, moves: list[str]) -> int | None:
        """Which run of digits is a step number, if one is: it makes every record different."""
        runs = zip(*(re.findall(r"[0-9]+", record) for record in islice(moves, 200)), strict=False)
        return next((index for index, run in enumerate(runs) if len(set(run)) == 200), None)

    def _keys(self, block: str, batch: list[str]) -> Sequence[Hashable]:
        if self._counter is None:
            return batch
        if self._counter == 0 and block[:1].isdecimal():
            return list(map(str.lstrip, batch, repeat("0123456789")))
        before = r"[^0-9\n]*+[0-9]*+" * self._counter
        return re.findall(rf"({before}[^0-9\n]*+)[0-9]*+(.*+)\n", block)


def _how_far(reading: Reading) -> tuple[int, bool]:
    """How many moves play, and whether the first is labelled as a smallest disk."""
    return reading.run, reading.moves[min(reading.moves)].label in (0, 1)
