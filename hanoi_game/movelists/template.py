"""The template that a program prints its moves from, and the fields of one record."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..notation import Names
from .writing import csv_cell

LONGEST_RECORD = 400

Shape = tuple[str, ...]  # the punctuation between the fields
Fields = tuple[str, ...]
Splitter = Callable[[str], tuple[Shape, Fields]]

# Chinese and Japanese leave no spaces, so each of their characters is a field. So is each
# letter of a move spelt "AC". Korean joins its particles to a peg's name.
_CJK, _HANGUL, _MARKS = (
    r"\u3040-\u30ff\u3400-\u9fff",
    r"\uac00-\ud7af",
    r"\u0300-\u036f\u0900-\u0e7f",
)
_WORD = rf"[{_HANGUL}]+|(?:[^\W\d_{_CJK}{_HANGUL}]|[{_MARKS}])+"
_FIELD = rf"\d+|[{_CJK}]|\b[A-D](?=[A-D]\b)|{_WORD}"
_FLOURISH = re.compile(r"(?<=\d)(?:(?:st|nd|rd|th)\b(?= move| step)|,(?=\d{3}[:.)]))")  # 1st, 1,000


def splitter(names: Names, phrases: Names = ()) -> Splitter:
    """Cuts a record into fields, keeping any given peg name whole, whatever is in it."""
    spellings = {csv_cell(name): name for name in names} | {name: name for name in names}
    odd = sorted((s for s in spellings if not re.fullmatch(_FIELD, s)), key=len, reverse=True)
    given = "".join(rf"(?<![^\s,(\[\"']){re.escape(s)}(?![^\s,.)\]\"'])|" for s in odd)
    given += "".join(f"{re.escape(phrase)}|" for phrase in phrases)
    pattern = re.compile(f"({given}{_FIELD})")

    def split(record: str) -> tuple[Shape, Fields]:
        parts = pattern.split(_FLOURISH.sub("", record)) if len(record) <= LONGEST_RECORD else []
        shape = tuple(["".join(dict.fromkeys("".join(gap.split()))) for gap in parts[2:-1:2]])
        return shape, tuple([spellings.get(field, field) for field in parts[1::2]])

    return split


class Printed(NamedTuple):
    """A move as a list gives it."""

    source: str
    dest: str
    label: int | None


class Template(NamedTuple):
    shape: Shape
    source: int  # the numbers of fields
    dest: int
    words: tuple[tuple[int, str], ...] = ()  # the fields that never change
    numbers: tuple[int, ...] = ()
    disk: int | None = None
    pegs: frozenset[str] = frozenset()

    def read(self, fields: Fields) -> Printed | None:
        """The move in a record of this shape, unless it only looks like one."""
        if any(fields[index].casefold() != word for index, word in self.words):
            return None
        if not all(fields[index].isdecimal() for index in self.numbers):
            return None
        source, dest = fields[self.source], fields[self.dest]
        if not {source.casefold(), dest.casefold()} <= self.pegs:
            # A stray peg is a bug to report, as long as the rest says that this is a move.
            alike = len(source) == len(dest) and source.isdecimal() == dest.isdecimal()
            linked = source.casefold() in self.pegs and (self.words or any(self.shape))
            known = {source.casefold(), dest.casefold()} & self.pegs
            if not (len(self.words) > 1 or linked or (known and alike)):
                return None
        return Printed(source, dest, None if self.disk is None else int(fields[self.disk]))
