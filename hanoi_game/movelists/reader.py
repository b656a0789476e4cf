"""A move list as a stream: its spelling is settled on the first records, and the rest flows."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..notation import Names
from ..words import printable
from .learning import learn, phrases
from .reading import Reading
from .source import LINES, Unreadable, blocks, cuts, records
from .template import LONGEST_RECORD, Printed, Splitter, splitter

_HEAD = 1 << 16  # characters to learn from
_SAMPLE = 1000  # records
_POINTER = re.compile(r"[-=]>|→|\bto\b")


class _Guess(NamedTuple):
    reading: Reading
    cut: str
    split: Splitter


class MoveList:
    def __init__(self, path: str, names: Names) -> None:
        """Raises Unreadable."""
        self._names, self._text, self._head = names, blocks(path), ""
        for block in self._text:
            self._head += block
            if len(self._head) >= _HEAD:
                break
        if not self._head.strip():
            raise Unreadable("empty", "there is nothing in it: did the solver print its moves?")
        reading, self.cut, self._split = self._settle()
        if self.cut == LINES:
            reading = self._without_heading(self._without_prompt(reading))
        self.templates, sample = reading.templates, self._sample(self.cut)
        self.opening = list(filter(None, map(self.read, sample)))  # just as the replay will
        self._counter = _counter_in([sample[number] for number in reading.moves][:200])
        self._check_no_move_is_missed(reading, sample)

    def __iter__(self) -> Iterator[tuple[list[str], Sequence[Hashable]]]:
        """Batches of records, each with a key that is the same wherever the move is."""
        for block in records(chain([self._head], self._text), self.cut):
            batch = block.split("\n")[:-1]
            yield batch, self._keys(block, batch)

    def read(self, record: str) -> Printed | None:
        shape, fields = self._split(record)
        moves = (template.read(fields) for template in self.templates if template.shape == shape)
        return next(filter(None, moves), None)

    def lines_in(self, batch: list[str]) -> int:
        return len(batch) if self.cut == LINES else "".join(batch).count("\v")

    def _sample(self, cut: str) -> list[str]:
        text = "".join(records([self._head[: 4 * _HEAD]], cut))
        return text.split("\n")[:-1][:_SAMPLE]

    def _guesses(self) -> Iterator[_Guess]:
        """Lines first, then lines with longer peg names, then records cut in other ways."""
        split, lines = splitter(self._names), self._sample(LINES)
        ways = [(LINES, split)]
        if not self._names and (longer := phrases(lines, split)):
            ways.append((LINES, splitter((), longer)))
        for cut, splitting in ways + [(cut, split) for cut in cuts(self._head)]:
            if reading := learn(self._sample(cut), splitting, self._names):
                yield _Guess(reading, cut, splitting)

    def _settle(self) -> _Guess:
        best = None
        for guess in self._guesses():
            best = guess if _is_better(guess, best) else best
            if best is guess and guess.cut == LINES and self._accounts_for_all(guess.reading):
                break
        if best is None:
            example = printable(max(self._head.split("\n", 9)[:9], key=len).strip(), 40)
            raise Unreadable(
                "no-moves",
                f'found no moves that name two pegs (it has lines like "{example}"): '
                f'print one on each line, like "move disk 1 from A to C"',
            )
        return best

    def _accounts_for_all(self, reading: Reading) -> bool:
        """Whether each move has a line to itself, and no other line looks like one."""
        lines = self._sample(LINES)
        if reading.sound and 10 * len(reading.moves) > max(60, 9 * sum(map(bool, lines))):
            return True
        pointers = [len(_POINTER.findall(line)) for line in lines]
        return all(n == (number in reading.moves) for number, n in enumerate(pointers))

    def _check_no_move_is_missed(self, reading: Reading, sample: list[str]) -> None:
        """Rather no verdict than one on half of the moves."""
        template, missed = reading.templates[0], []
        words = {word for _, word in template.words}
        for number, record in enumerate(sample):
            fields = (
                set() if number in reading.moves else set(map(str.casefold, self._split(record)[1]))
            )
            if (
                fields & template.pegs
                and words <= fields
                and (len(words) > 1 or _POINTER.search(record))
            ):
                missed.append(printable(record.strip(), 40))
        if len(missed) > max(1, len(reading.moves) / 8):
            cause = f'lines like "{missed[0]}" are not spelt as the other moves are'
            raise Unreadable("no-moves", f"{cause}: name the pegs with --pegs")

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
                self._rewrite(number, rest)
                return other
        return reading

    def _without_heading(self, reading: Reading) -> Reading:
        """A judge's "3 7", for disks and moves, has the shape of the bare pairs below it."""
        number, template = min(reading.moves), reading.templates[0]
        disks, moves, _ = reading.moves[number]
        counts = disks.isdecimal() and len(disks) < 3 and moves == str(2 ** int(disks) - 1)
        likely = moves not in template.pegs or moves == str(len(reading.moves) - 1)
        if not (counts and likely) or template.words or len(reading.moves) < 2:
            return reading
        self._rewrite(number, f"{disks} disks, {moves} moves")
        return reading._replace(moves={n: m for n, m in reading.moves.items() if n > number})

    def _rewrite(self, number: int, line: str) -> None:
        lines = self._head.split("\n", number + 1)
        self._head = "\n".join([*lines[:number], line, lines[-1]])

    def _keys(self, block: str, batch: list[str]) -> Sequence[Hashable]:
        if self._counter is None:
            return batch
        if self._counter == 0 and block[:1].isdecimal():
            return list(map(str.lstrip, batch, repeat("0123456789")))
        before = r"[^0-9\n]*+[0-9]*+" * self._counter
        return re.findall(rf"({before}[^0-9\n]*+)[0-9]*+(.*+)\n", block)


def _is_better(guess: _Guess, best: _Guess | None) -> bool:
    new, old = guess.reading, best and best.reading
    if guess.cut != LINES and len(new.moves) < 3 and not (new.pointed and old is None):
        return False
    if old is None:
        return True
    if guess.cut == LINES:
        return (len(new.moves), new.run) > (len(old.moves), old.run)
    if new.sound and new.run > old.run:
        return new.pointed >= old.pointed
    if new.pointed and len(new.moves) > len(old.moves) and new.run > old.run:
        return True
    more = 2 * len(new.moves) >= 3 * len(old.moves) and not new.calls
    return more and (len(old.moves) < 3 or new.run > old.run or (new.pointed and not old.sound))


def _how_far(reading: Reading) -> tuple[int, bool]:
    """How many moves play, and whether the first is labelled as a smallest disk."""
    return reading.run, reading.in_order[0].label in (0, 1)


def _counter_in(moves: list[str]) -> int | None:
    """Which run of digits is a step number, if one is: it makes every record different."""
    runs = zip(*(re.findall(r"[0-9]+", record) for record in moves), strict=False)
    return next((index for index, run in enumerate(runs) if len(set(run)) == 200), None)
