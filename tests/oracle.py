"""The puzzle written again by brute force, sharing no code with the engine."""

from collections import deque
from functools import cache
from itertools import permutations

WAYS = {
    "classic": list(permutations("ABC", 2)),
    "cyclic": [("A", "B"), ("B", "C"), ("C", "A")],
    "adjacent": [("A", "B"), ("B", "A"), ("B", "C"), ("C", "B")],
    "four-pegs": list(permutations("ABCD", 2)),
}


def play(letters, source, dest):
    """The position after the move and the disk moved, or None if it is illegal."""
    n = len(letters)
    piles = {peg: [n - i for i in range(n) if letters[i] == peg] for peg in "ABCD"}
    if source == dest or not piles[source]:
        return None
    disk = piles[source][-1]
    if piles[dest] and piles[dest][-1] < disk:
        return None
    return letters[: n - disk] + dest + letters[n - disk + 1 :], disk


def replay(letters, moves, rules="classic"):
    for disk, source, dest in moves:
        assert (source, dest) in WAYS[rules]
        letters, moved = play(letters, source, dest)
        assert moved == disk
    return letters


@cache
def distances_to(goal, rules="classic"):
    found, queue = {goal: 0}, deque([goal])
    while queue:
        here = queue.popleft()
        for source, dest in WAYS[rules]:
            back = play(here, dest, source)
            if back and back[0] not in found:
                found[back[0]] = found[here] + 1
                queue.append(back[0])
    return found


def textbook(n, source="A", dest="C", spare="B", stack=()):
    """Each move of the usual recursion, with the calls that are open as it is made."""
    stack = (*stack, (n, source, dest, spare))
    if n > 1:
        yield from textbook(n - 1, source, spare, dest, stack)
    yield (n, source, dest), stack
    if n > 1:
        yield from textbook(n - 1, spare, dest, source, stack)


def textbook_moves(n, *pegs):
    return [move for move, _ in textbook(n, *pegs)]
