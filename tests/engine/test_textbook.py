import sys

import pytest

from hanoi_game.engine import Puzzle, textbook
from tests import oracle


def hanoi(n, source, dest, spare):
    if n == 1:
        str((source, dest))
    else:
        hanoi(n - 1, source, spare, dest)
        str((source, dest))
        hanoi(n - 1, spare, dest, source)


@pytest.mark.parametrize("disks", [1, 2, 5])
def test_stepping_by_line_stops_where_pythons_own_tracer_does(disks):
    traced = []

    def tracer(frame, event, _):
        if event != "return":
            traced.append((frame.f_locals["n"], frame.f_lineno - hanoi.__code__.co_firstlineno))
        return tracer

    previous = sys.gettrace()
    sys.settrace(tracer)
    hanoi(disks, "A", "C", "B")
    sys.settrace(previous)
    plan = Puzzle.tower(disks).plan()
    moments = [m for k in range(plan.length + 1) for m in textbook.moments(plan, k)]
    assert [(len(m.stack[-1].call.disks), m.line) for m in moments if not m.returning] == traced
    assert sum(m.returning for m in moments) == 2**disks - 2


def test_gray_code_flips_the_bit_of_the_disk_that_moves():
    bits = 0
    for number, (disk, _, _) in enumerate(oracle.textbook_moves(8), 1):
        bits ^= 1 << disk - 1
        assert (textbook.gray(number), textbook.disk_of_move(number)) == (bits, disk)


def test_calls_begun_counts_the_real_calls():
    plan, begun, previous = Puzzle.tower(6).plan(), 0, ()
    for number, (_, stack) in enumerate(oracle.textbook(6), 1):
        begun += max(0, len(stack) - len(previous))
        previous = stack
        assert textbook.calls_begun(plan, number) == begun
    assert begun == 63


def test_published_facts():
    assert textbook.disks_within(7 * 24 * 3600) == 19
    assert round(textbook.instructions(20) / (2**20 - 1)) == 27
    assert textbook.readings(0b011, 0b100) == [0b011, 0b111, 0b101, 0b100]
