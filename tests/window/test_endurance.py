"""Memory stays flat. Resident size is read, since sprites live outside Python's heap."""

import gc
import random
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory use from /proc")


def megabytes():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def test_an_hour_of_playback(hanoi):
    person = hanoi("watch 64 --speed 2 --panel code --size 640x480")
    person.wait(300, frame=0.1)
    before = megabytes()
    person.wait(3300, frame=0.1)
    assert person.game.cursor == pytest.approx(7200, abs=2)
    assert megabytes() - before < 5


def test_a_thousand_resizes(hanoi):
    person, dice = hanoi("watch 8 --panel tree --size 900x700"), random.Random(1)
    for count in range(1100):
        if count == 100:
            before = megabytes()
        size = dice.randint(640, 900), dice.randint(480, 700)
        person.resize(size)
        assert person.app.painter.layout.window.size == size
    assert megabytes() - before < 10
