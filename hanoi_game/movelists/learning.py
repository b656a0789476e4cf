"""Works out which records of a sample are the moves: those of the commonest shape that reads."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from ..notation import Names
from .columns import DISK_WORDS, Group, best_reading, by_header, peg_kind
from .reading import Reading, disks_moved
from .template import Fields, Shape, Splitter

_SHAPES = 12  # the commonest so many are tried
_CODE = re.compile(r"\b(def|void|return)\b|print\w*\(")  # the solver itself, handed in by mistake


def learn(records: list[str], split: Splitter, names: Names) -> Reading | None:
    lines = list(map(split, records))
    # "Moving 3 disks" is not "Move disk 1", unless the given names themselves mix the two kinds.
    by_digits = len(set(map(str.isdecimal, names))) < 2
    groups: dict[tuple[Shape, tuple[bool, ...]], Group] = defaultdict(dict)
    for number, (shape, fields) in enumerate(lines):
        if shape:
            groups[shape, tuple(map(str.isdecimal, fields)) * by_digits][number] = fields
    rivals = sum(
        len(group) > 2 or sum(peg_kind(field, names) is not None for field in fields) > 1
        for group in groups.values()
        for fields in group.values()
    )
    found = []
    for (shape, _), group in sorted(groups.items(), key=lambda item: -len(item[1]))[:_SHAPES]:
        # An odd first row has a group of its own, and then stands between these and their header.
        above = [fields for _, fields in lines[: min(group)] if fields][-2:] or [()]
        headed = next(filter(None, (by_header(shape, group, row) for row in above[::-1])), None)
        if reading := headed or best_reading(shape, group, names):
            # A minority shape with no arrow might be a picture of the towers, so it must play.
            plays = len(reading.moves) > 2 and reading.run >= min(len(reading.moves), 7)
            if reading.pointed or plays or 2 * len(reading.moves) > rivals:
                found += [reading, *_by_verb(reading, group, names)]
    found = [reading for reading in found if not _is_trace_of_another(reading, found)]
    if not found:
        return None
    most = max(len(reading.moves) for reading in found)
    best = max(found, key=lambda r: (2 * len(r.moves) >= most, r.pointed, r.sound, len(r.moves)))
    for other in found:
        best = _joined(best, other)
    if len(best.moves) < 3:
        crowded = len(groups) > 6 + 3 * len(best.moves) or any(map(_CODE.search, records))
        return None if crowded or _is_prose(best, lines[min(best.moves)][1]) else best
    return best


def _by_verb(reading: Reading, group: Group, names: Names) -> list[Reading]:
    """Calls and moves may differ only in their first word: "solve 2 …" and "move 2 …"."""
    template, verbs = reading.templates[0], {fields[0] for fields in group.values()}
    if reading.sound or len(verbs) != 2 or 0 in (template.source, template.dest, *template.numbers):
        return []
    halves = ({n: f for n, f in group.items() if f[0] == verb} for verb in sorted(verbs))
    return list(filter(None, (best_reading(template.shape, half, names) for half in halves)))


def _is_trace_of_another(reading: Reading, found: list[Reading]) -> bool:
    """Calls may outnumber the moves among them several times over."""
    return reading.calls and any(
        6 * len(other.moves) >= len(reading.moves) and min(other.moves) > min(reading.moves)
        for other in found
        if other.pointed or not other.calls
        if not (other.calls and reading.pointed)
    )


def _joined(best: Reading, other: Reading) -> Reading:
    """Both, if that plays further: the base case may have a print of its own."""
    both = best._replace(templates=best.templates + other.templates, moves=best.moves | other.moves)
    inside = any(min(best.moves) < number < max(best.moves) for number in other.moves)
    around = any(min(other.moves) < number < max(other.moves) for number in best.moves)
    alike = (
        other.pointed == best.pointed and (both.sound or best.pointed) and other.calls <= best.calls
    )
    only_disk_1 = best.sound and set(disks_moved(best.in_order)) == {1}
    further = both.run > best.run or (only_disk_1 and len(both.moves) > len(best.moves))
    return both if alike and (inside or around) and further else best


def _is_prose(reading: Reading, fields: Fields) -> bool:
    """A move or two could be a sentence or a prompt that mentions two pegs."""
    template = reading.templates[0]
    spare = (int(fields[i]) for i in template.numbers if i != template.disk)
    if len(reading.moves) == 1 and any(1 < number < 65 for number in spare):
        return True
    labelled = reading.pointed or DISK_WORDS & set(map(str.casefold, fields))
    return bool(template.words) and fields[template.source].isdecimal() and not labelled


def phrases(records: list[str], split: Splitter) -> Names:
    """Words that always come together, but not in every record: perhaps a peg's longer name."""
    lines: list[Fields] = [split(record)[1] for record in records]
    following: dict[str, set[tuple[str, str]]] = defaultdict(set)
    places: dict[str, set[int]] = defaultdict(set)
    for record, fields in zip(records, lines, strict=True):
        for index, (word, then) in enumerate(pairwise([*fields, ""])):
            gap = next((g for g in ("", " ", "-", "_") if f"{word}{g}{then}" in record), None)
            following[word].add((gap, then) if then and gap is not None else ("", ""))
            places[word].add(index)
    counts = Counter(word for fields in lines for word in set(fields))
    return tuple(
        word + "".join(*nexts)
        for word, nexts in following.items()
        if len(nexts) == 1 and nexts != {("", "")} and len(places[word]) > 1
        if 1 < counts[word] < 0.85 * sum(len(fields) > 1 for fields in lines)
        and not word.isdecimal()
    )
