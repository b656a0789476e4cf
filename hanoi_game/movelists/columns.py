"""Among records of one shape, finds the columns that are the pegs and the disk.

Two columns vary over the same few values: they are the pegs. Where several pairs could be, an
arrow or a "to" between them decides, and then how far each reading gets as a game.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from ..engine.textbook import disk_of_move
from ..notation import Names
from .pegs import FAMILIAR
from .reading import Reading, disks_moved
from .template import Fields, Printed, Shape, Template

Group = dict[int, Fields]  # by record number

# These words only break ties. A list that has none of them reads all the same.
_ONWARDS = re.compile(r"[>→⟶⇒➔➜到至]|\b(to|onto|into|a|à|al|nach|zu|para|vers|naar|на|в)\b")
_BACKWARDS = re.compile(r"[<←]|\b(from|source|src)\b")
_SOURCE_WORDS = {"from", "source", "src"}
_DEST_WORDS = {"to", "dest", "dst", "destination", "target"}
DISK_WORDS = {"disk", "disc", "ring", "disco", "disque", "scheibe", "plate", "диск"}


def best_reading(shape: Shape, group: Group, names: Names) -> Reading | None:
    readings = list(_readings(shape, group, names))[::-1]  # on a tie, the last two fields
    return max(
        readings, key=lambda r: (2 * len(r.moves) > len(group), r.pointed, r.run), default=None
    )


def peg_kind(field: str, names: Names) -> str | None:
    """Two fields of one kind could be a pair of pegs, even where too little varies to tell."""
    if names:
        return "given" if field.casefold() in map(str.casefold, names) else None
    if field.isdecimal():
        return "digit" if field in ("0", "1", "2", "3", "4") else None
    if len(field) == 1:
        return "capital" if field.isupper() else "letter" if field.islower() else None
    return "word" if any(field.casefold() in family for family in FAMILIAR) else None


def _moves(template: Template, group: Group) -> dict[int, Printed]:
    return {number: move for number, fields in group.items() if (move := template.read(fields))}


def by_header(shape: Shape, group: Group, above: Fields) -> Reading | None:
    """A table that names its columns leaves nothing to work out."""
    width, rows = len(shape) + 1, list(group.values())
    if not any(map(str.isdecimal, rows[0])):  # then the header has the shape of the rows
        above, *rows = rows
    # A column headed "#" has no field, and comes first.
    header = [""] * (width - len(above)) + [field.casefold() for field in above]
    source, dest, disk = (
        next((i for i, word in enumerate(header) if word in words), None)
        for words in (_SOURCE_WORDS, _DEST_WORDS, DISK_WORDS)
    )
    if source is None or dest is None or not rows or not 0 <= width - len(above) <= 1:
        return None
    pegs = frozenset(row[index].casefold() for row in rows for index in (source, dest))
    if len(pegs) > 8 or any(rows[0][i].casefold() == header[i] for i in (source, dest)):
        return None
    sentence = any(field.isdecimal() or field in ("A", "B", "C") for field in above)
    if sentence or (len(rows) < len(group) and pegs & set(header)):
        return None
    template = Template(shape, source, dest, (), () if disk is None else (disk,), disk, pegs)
    return Reading((template,), _moves(template, group), pointed=True)


def _readings(shape: Shape, group: Group, names: Names) -> Iterator[Reading]:
    columns = list(zip(*group.values(), strict=True))
    tallies = [Counter(map(str.casefold, column)) for column in columns]
    usual = ["", *(tally.most_common(1)[0][0] for tally in tallies)]
    few = [
        index
        for index, column in enumerate(columns)
        if len(tallies[index]) <= 8 + len(group) // 50
        and not (_counts_up(column) or _is_ruler(column))
        and not (usual[index] in DISK_WORDS and column[0].isdecimal() and index + 2 < len(columns))
    ]
    for one, other in combinations(few[-24:], 2):
        varieties = sorted((len(tallies[one]), len(tallies[other])))
        linking = varieties[0] == 1 and _ONWARDS.fullmatch(usual[one + 1])  # "a", in "disco 1 a c"
        if tallies[one].keys() & tallies[other].keys() and varieties[1] > 1 and not linking:
            common = (tallies[one] + tallies[other]).most_common(4)
            # A fourth value that is rare is a title's word or a bug, and no peg.
            pegs = {peg for rank, (peg, n) in enumerate(common) if rank < 3 or n > 2}
            pegs = set(map(str.casefold, names)) & {peg for peg, _ in common} or pegs
            rows = [f for f in group.values() if {f[one].casefold(), f[other].casefold()} <= pegs]
            enough = 2 * len(rows) > len(group)
        else:
            rows = [f for f in group.values() if varieties[1] <= 3 and _pair(f, one, other, names)]
            pegs = {f[index].casefold() for f in rows for index in (one, other)}
            enough = 2 * len(rows) >= len(group) and len({f[other] for f in rows}) <= 2
        if enough:
            pegs.update(map(str.casefold, names))
            template = _sorted_out(Template(shape, one, other, pegs=frozenset(pegs)), rows)
            yield _directed(template, group, rows)._replace(
                calls=_name_three_pegs(rows, one, other)
            )


def _counts_up(column: Sequence[str]) -> bool:
    numbers = [int(field) for field in column if field.isdecimal()]
    return len(numbers) > 2 and all(a < b for a, b in pairwise(numbers))


def _is_ruler(column: Sequence[str]) -> bool:
    """1 2 1 3 1 2 1 is the disks of a solution, and never its pegs."""
    numbers = [int(field) for field in column if field.isdecimal()]
    offsets = {number - disk_of_move(move) for move, number in enumerate(numbers, 1)}
    return len(numbers) > 2 and offsets in ({0}, {-1})


def _pair(fields: Fields, one: int, other: int, names: Names) -> bool:
    """Whether two fields look like pegs, in a record that holds only one move."""
    kind = peg_kind(fields[one], names)
    if not (names or kind) and one and (fields[one - 1], fields[other - 1]) == ("from", "to"):
        return other == one + 2 and fields.count("from") == 1
    alike = sum(peg_kind(field, names) == kind for field in fields)
    return kind is not None and kind == peg_kind(fields[other], names) and alike <= 5


def _name_three_pegs(rows: list[Fields], one: int, other: int) -> bool:
    """Whether some three columns, one of these two among them, hold the three pegs in turn."""
    for three in combinations(range(len(rows[0]))[-12:], 3):
        if {one, other} & set(three):
            turns = {tuple(fields[index] for index in three) for fields in rows[:50]}
            letters = all(len(field) == 1 and field.isalpha() for field in min(turns))
            if (len(turns) > 1 or letters) and list(map(len, set(map(frozenset, turns)))) == [3]:
                return True
    return False


def _sorted_out(pair: Template, rows: list[Fields]) -> Template:
    """With the other fields sorted into constant words and numbers."""
    words, numbers = [], []
    for index, column in enumerate(zip(*rows, strict=True)):
        if index not in (pair.source, pair.dest):
            (word, count), *others = Counter(map(str.casefold, column)).most_common(2)
            if 2 * sum(map(str.isdecimal, column)) > len(rows):
                numbers.append(index)
            elif 3 * count > 2 * len(rows) and not (others and others[0][1] > 1):
                words.append((index, word))
    return pair._replace(words=tuple(words), numbers=tuple(numbers))


def _directed(template: Template, group: Group, rows: list[Fields]) -> Reading:
    """Settle which of the two pegs is the source."""
    one, other, words = template.source, template.dest, dict(template.words)
    varying = [i for i in range(other) if i not in words]
    inner, adjacent = range(varying[-1] + 1, other), varying[-1] == one
    said = [words[i] for i in inner if len(words[i]) > 1 or "," not in template.shape[i - 1]]
    between = " ".join([*template.shape[varying[-1] : other], *said])
    # In "from A via B to C", the source is the first thing after "from", and not the nearest.
    after_from = [min(v for v in varying if v > i) for i in range(one) if words.get(i) == "from"]

    def read(template: Template, pointed: bool) -> Reading:
        template = template._replace(disk=_disk_field(template, rows))
        return Reading((template,), _moves(template, group), pointed)

    if _ONWARDS.search(between):
        return read(template, one in after_from if after_from else adjacent)
    turned = template._replace(source=other, dest=one)
    if _BACKWARDS.search(between):
        return read(turned, adjacent)
    forwards = read(template, False)
    if inner and adjacent and len(rows) > 2 and not forwards.sound:
        backwards = read(turned, False)  # a language may name the destination first
        return backwards if backwards.sound else forwards
    return forwards


def _disk_field(template: Template, rows: list[Fields]) -> int | None:
    moves = [Printed(fields[template.source], fields[template.dest], None) for fields in rows]
    disks, words, scores = disks_moved(moves), dict(template.words), []
    for index in template.numbers:
        column = [fields[index] for fields in rows if fields[index].isdecimal()]
        labels = list(map(int, column))
        before, after = words.get(index - 1), words.get(index + 1)
        named = before in DISK_WORDS or after == "号" or (before, after) == ("第", "个")
        likely = labels[0] <= 1 and (len(set(labels)) > 1 or not words) and max(labels) <= 64
        other = _counts_up(column) or before in ("depth", "level")
        if named or (likely and not other):
            right = sum(a - b == labels[0] - 1 for a, b in zip(labels, disks, strict=False))
            scores.append((named, right, index))
    return max(scores)[-1] if scores else None
