"""Works out how a list spells its moves, from the shape of its first records.

A program prints every move from one template. In that shape, two fields vary over the same
few values: they are the pegs. Where several pairs could be, an arrow or a "to" between them
decides, and then how far each reading gets as a game.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ..engine.textbook import disk_of_move
from ..notation import Names
from .pegs import FAMILIAR
from .template import Fields, Printed, Shape, Splitter, Template

SAMPLE = 1000  # records

_ONWARDS = re.compile(r"[>→⟶⇒➔➜到至]|\b(to|onto|into|a|à|al|nach|zu|para|vers|naar|на|в)\b")
_BACKWARDS = re.compile(r"[<←]|\b(from|source|src)\b")
_SOURCE_WORDS = {"from", "source", "src"}
_DEST_WORDS = {"to", "dest", "dst", "destination", "target"}
_DISK_WORDS = {"disk", "disc", "ring", "disco", "disque", "scheibe", "plate", "диск"}


class Reading(NamedTuple):
    """One way to take the records: templates, and the moves they find, by record number."""

    templates: tuple[Template, ...]
    moves: dict[int, Printed]
    pointed: bool  # whether something between the pegs says which way the disk goes

    @property
    def run(self) -> int:
        return len(disks_moved([self.moves[number] for number in sorted(self.moves)]))

    @property
    def sound(self) -> bool:
        return self.run == len(self.moves)


def disks_moved(moves: Sequence[Printed]) -> list[int]:
    """The disk that each move takes from a bottomless first peg, up to the first illegal one."""
    piles: dict[str, list[int]] = defaultdict(list)
    if moves:
        piles[moves[0].source] = list(range(64, 0, -1))
    disks = []
    for source, dest, _ in moves:
        if not piles[source] or (piles[dest] and piles[dest][-1] <= piles[source][-1]):
            break
        disks.append(piles[source].pop())
        piles[dest].append(disks[-1])
    return disks


def learn(records: list[str], split: Splitter, names: Names) -> Reading | None:
    groups: dict[Shape, dict[int, Fields]] = defaultdict(dict)
    for number, record in enumerate(records):
        shape, fields = split(record)
        if shape:
            groups[shape][number] = fields
    rivals = sum(
        len(group) if len(group) > 2 else sum(_peg_count(f, names) > 1 for f in group.values())
        for group in groups.values()
    )
    found = []
    for shape, group in sorted(groups.items(), key=lambda item: -len(item[1]))[:12]:
        if headed := _by_header(shape, group):
            found.append(headed)
            continue
        readings = list(_readings(shape, group, names))[::-1]  # on a tie, the last two fields
        if readings:
            best = max(readings, key=lambda r: (2 * len(r.moves) > len(group), r.pointed, r.run))
            # A minority shape with no arrow might be a picture of the towers, so it must play.
            plays = len(best.moves) > 2 and best.run >= min(len(best.moves), 7)
            if best.pointed or plays or 2 * len(best.moves) > rivals:
                found.append(best)
    if not found:
        return None
    most = max(len(reading.moves) for reading in found)
    best = max(found, key=lambda r: (2 * len(r.moves) > most, r.pointed, len(r.moves), r.run))
    numbers_in_words = best.templates[0].words and min(best.templates[0].pegs).isdecimal()
    if len(best.moves) < 3 and (len(groups) > 12 or (numbers_in_words and not best.pointed)):
        return None  # prose that happens to mention two pegs
    for other in found:  # the base case may have a print of its own
        both = Reading((*best.templates, *other.templates), best.moves | other.moves, best.pointed)
        among = min(best.moves) < min(other.moves) < max(best.moves)
        alike = other.pointed and other.templates[0].pegs <= best.templates[0].pegs
        plainly = alike and (among or len(other.moves) > 2)
        if other.templates[0] not in best.templates and (
            plainly or (both.sound and not best.sound)
        ):
            best = both
    return best


def _peg_kind(field: str, names: Names) -> str | None:
    """Two fields of one kind could be a pair of pegs, even where too little varies to tell."""
    if names:
        return "given" if field.casefold() in map(str.casefold, names) else None
    if field.isdecimal():
        return "digit" if field in ("0", "1", "2", "3", "4") else None
    if len(field) == 1:
        return "capital" if field.isupper() else "letter" if field.islower() else None
    return "word" if any(field.casefold() in family for family in FAMILIAR) else None


def _peg_count(fields: Fields, names: Names) -> int:
    return sum(_peg_kind(field, names) is not None for field in fields)


def _counts_up(column: Sequence[str]) -> bool:
    numbers = [int(field) for field in column if field.isdecimal()]
    return len(numbers) > 2 and all(a < b for a, b in pairwise(numbers))


def _is_ruler(column: Sequence[str]) -> bool:
    """1 2 1 3 1 2 1 is the disks of a solution, and never its pegs."""
    numbers = [int(field) for field in column if field.isdecimal()]
    offsets = {number - disk_of_move(move) for move, number in enumerate(numbers, 1)}
    return len(numbers) > 2 and offsets in ({0}, {-1})


def _follows_disk_word(tallies: list[Counter[str]], index: int) -> bool:
    """In "disk 1 from 1 to 3", the first number is no peg, however it varies."""
    word, number = (tallies[i].most_common(1)[0][0] for i in (max(0, index - 1), index))
    return word in _DISK_WORDS and number.isdecimal() and index + 2 < len(tallies)


def _by_header(shape: Shape, group: dict[int, Fields]) -> Reading | None:
    """A table that names its columns leaves nothing to work out."""
    header, *rows = ([field.casefold() for field in fields] for fields in group.values())
    source, dest, disk = (
        next((i for i, word in enumerate(header) if word in words), None)
        for words in (_SOURCE_WORDS, _DEST_WORDS, _DISK_WORDS)
    )
    if source is None or dest is None or not rows:
        return None
    pegs = {row[index] for row in rows for index in (source, dest)}
    if pegs & set(header) or len(pegs) > 8:
        return None
    numbers = () if disk is None else (disk,)
    template = Template(shape, source, dest, (), numbers, disk, frozenset(pegs))
    return Reading((template,), _moves(template, group), pointed=True)


def _moves(template: Template, group: dict[int, Fields]) -> dict[int, Printed]:
    return {number: move for number, fields in group.items() if (move := template.read(fields))}


def _readings(shape: Shape, group: dict[int, Fields], names: Names) -> Iterator[Reading]:
    columns = list(zip(*group.values(), strict=True))
    tallies = [Counter(map(str.casefold, column)) for column in columns]
    few = [i for i, tally in enumerate(tallies) if len(tally) <= 8 + len(group) // 50]
    few = [i for i in few if not (_counts_up(columns[i]) or _is_ruler(columns[i]))]
    few = [i for i in few if not _follows_disk_word(tallies, i)]
    for one, other in combinations(few[-24:], 2):
        shared = tallies[one].keys() & tallies[other].keys()
        if shared and min(len(tallies[one]), len(tallies[other])) > 1:
            common = (tallies[one] + tallies[other]).most_common(4)
            # A fourth value that is rare is a title's word or a bug, and no peg.
            pegs = {peg for rank, (peg, n) in enumerate(common) if rank < 3 or n > 2}
            pegs = set(map(str.casefold, names)) & {peg for peg, _ in common} or pegs
            rows = [f for f in group.values() if {f[one].casefold(), f[other].casefold()} <= pegs]
            if 2 * len(rows) <= len(group):
                continue
        elif max(len(tallies[one]), len(tallies[other])) <= 3:
            rows = [f for f in group.values() if _could_be_pegs(f, one, other, names)]
            pegs = {f[index].casefold() for f in rows for index in (one, other)}
            if not rows or len({f[other] for f in rows}) > 2 or 2 * len(rows) < len(group):
                continue
        else:
            continue
        pegs.update(map(str.casefold, names))
        template = _template(Template(shape, one, other, pegs=frozenset(pegs)), rows)
        yield _directed(template, group, rows)


def _could_be_pegs(fields: Fields, one: int, other: int, names: Names) -> bool:
    if not names and one and (fields[one - 1], fields[other - 1]) == ("from", "to"):
        return other == one + 2
    kind = _peg_kind(fields[one], names)
    alike = sum(_peg_kind(field, names) == kind for field in fields)
    return kind is not None and kind == _peg_kind(fields[other], names) and alike <= 5


def _template(pair: Template, rows: list[Fields]) -> Template:
    """Sort the other fields into words and numbers, and find the disk among the numbers."""
    words, numbers = [], []
    for index, column in enumerate(zip(*rows, strict=True)):
        if index not in (pair.source, pair.dest):
            (word, count), *others = Counter(map(str.casefold, column)).most_common(2)
            if 2 * sum(map(str.isdecimal, column)) > len(rows):
                numbers.append(index)
            elif 3 * count > 2 * len(rows) and not (others and others[0][1] > 1):
                words.append((index, word))
    return pair._replace(words=tuple(words), numbers=tuple(numbers))


def _directed(template: Template, group: dict[int, Fields], rows: list[Fields]) -> Reading:
    """Settle which of the two pegs is the source."""
    one, other, words = template.source, template.dest, dict(template.words)
    between = " ".join(
        [*template.shape[one:other], *(words.get(i, "") for i in range(one + 1, other))]
    )
    adjacent = all(index in words for index in range(one + 1, other))

    def read(template: Template, pointed: bool) -> Reading:
        template = template._replace(disk=_disk_field(template, rows))
        return Reading((template,), _moves(template, group), pointed and adjacent)

    if _ONWARDS.search(between):
        return read(template, True)
    turned = template._replace(source=other, dest=one)
    if _BACKWARDS.search(between):
        return read(turned, True)
    forwards = read(template, False)
    if other > one + 1 and adjacent and len(rows) > 2 and not forwards.sound:
        backwards = read(turned, False)  # a language may name the destination first
        return backwards if backwards.sound else forwards
    return forwards


def _disk_field(template: Template, rows: list[Fields]) -> int | None:
    moves = [Printed(fields[template.source], fields[template.dest], None) for fields in rows]
    disks, words, scores = disks_moved(moves), dict(template.words), {}
    for index in template.numbers:
        column = [fields[index] for fields in rows if fields[index].isdecimal()]
        labels = list(map(int, column))
        named = words.get(index - 1) in _DISK_WORDS
        likely = min(labels) <= 1 and len(set(labels)) > 1 and max(labels) <= 64
        if named or (likely and not _counts_up(column)):
            right = sum(a - b == labels[0] - 1 for a, b in zip(labels, disks, strict=False))
            scores[named, right, index] = index
    return scores[max(scores)] if scores else None
