import errno
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_game.storage.format import Damaged, TooNew, parse, replay

VERSION_1 = Path(__file__).parent / "samples/version-1.json"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "save.json"


def test_a_game_comes_back_with_its_history_and_settings(hanoi):
    person = hanoi("4 --rules adjacent")
    person.moves("AB BC AB")
    person.keys("u t m")
    person.wait(0.9)  # and then it is killed
    person = hanoi()
    assert (person.game.puzzle.rules.name, person.game.position) == ("adjacent", "AAAC")
    assert (person.session.settings.theme, person.session.settings.mute) == ("light", True)
    person.keys("y")
    assert person.game.position == "AABC"
    person.keys("u u u")
    assert person.game.position == "AAAA"


def test_a_restart_can_still_be_undone_after_reopening(hanoi):
    person = hanoi("4")
    person.moves("AB")
    person.keys("r")
    person.leaves()
    person = hanoi()
    assert person.game.position == "AAAA"
    person.keys("u")
    assert person.game.position == "AAAB"


def test_asking_for_the_same_puzzle_again_does_not_lose_its_game(hanoi):
    for ways in ("AB AC", "", "AC"):
        person = hanoi("6")
        assert person.game.cursor == 0
        person.moves(ways)
        person.leaves()
    person = hanoi()
    assert person.game.position == "AAAAAC"
    person.keys("u u")
    assert person.game.position == "AAAACB"
    person = hanoi("6")
    person.press("Carry on")
    assert person.game.position == "AAAAAC"


def test_winning_another_puzzle_does_not_lose_the_unfinished_one(hanoi):
    for command, ways in (("6", "AB AC"), ("2", "AB"), ("", "AC BC")):
        person = hanoi(command)
        person.moves(ways)
        person.leaves()
    person = hanoi()
    assert person.game.position == "AAAACB"
    assert person.session.records["classic AA CC"].stars == 3


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("watch 4", "1 2 t m"),
        ("lesson", "page_down 1 3 t"),
        ("7 --theme light --mute --pegs x,y,z --order source,spare,dest --solver iterative", "+ p"),
        ("8", "space"),
    ],
)
def test_watching_lessons_and_options_leave_the_file_alone(hanoi, file, command, keys):
    shutil.copy(VERSION_1, file)
    person = hanoi(command)
    person.keys(keys)
    person.wait(2)
    person.leaves()
    assert file.read_bytes() == VERSION_1.read_bytes()


def test_options_are_not_saved_with_a_game(hanoi):
    person = hanoi("--theme light --mute")
    person.moves("AB")
    person.leaves()
    assert hanoi().session.settings[:2] == ("dark", False)


def test_watching_the_solver_finish_keeps_the_hand_game(hanoi):
    person = hanoi("4")
    person.moves("AB")
    person.keys("space end")
    person.leaves()
    assert hanoi().game.position == "AAAB"


def test_two_windows_keep_each_others_records_and_settings(hanoi):
    one, other = hanoi("1"), hanoi("2")
    one.keys("1 3 t")
    other.keys("1 2 1 3 2 3 m")
    one.leaves()
    other.leaves()
    session = hanoi().session
    assert set(session.records) == {"classic A C", "classic AA CC"}
    assert session.settings[:2] == ("light", True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:200],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace("AC AB", "AC AC"),
        lambda text: text.replace('"cursor": 4', '"cursor": 400'),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_told(hanoi, file, spoil):
    file.write_text(spoilt := spoil(VERSION_1.read_text()))
    file.with_name("damaged-1.json").write_text("earlier")
    person = hanoi()
    assert "damaged-2.json" in person.reads
    person.keys("1 2")
    person.leaves()
    assert file.with_name("damaged-2.json").read_text() == spoilt
    assert file.with_name("damaged-1.json").read_text() == "earlier"
    assert hanoi().game.cursor == 1


def test_a_newer_file_is_left_untouched(hanoi, file):
    file.write_text('{"version": 2}')
    person = hanoi()
    assert "newer version" in person.reads
    person.moves("AB")
    person.leaves()
    assert file.read_text() == '{"version": 2}'


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_keeps_the_last_good_file_and_is_reported_once(
    hanoi, file, monkeypatch, capsys, code
):
    def fail(_):
        raise OSError(code, "no")

    shutil.copy(VERSION_1, file)
    monkeypatch.setattr("os.fsync", fail)
    person = hanoi("3")
    for way in ("AC", "AB"):
        person.moves(way)
        person.wait(1)
    assert "Cannot save" in person.reads
    assert capsys.readouterr().err.count("Cannot save") == 1
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == VERSION_1.read_bytes()


def test_a_version_1_file_opens_whole(hanoi, file):
    shutil.copy(VERSION_1, file)
    person = hanoi()
    game, settings = person.game, person.session.settings
    assert (game.position, game.cursor, game.helped, game.undid) == ("AACBB", 4, True, True)
    assert settings == (
        "light",
        True,
        False,
        "iterative",
        tuple("abc"),
        ("source", "spare", "dest"),
    )
    assert person.session.records["classic AAA CCC"] == pytest.approx((7, 7.013, 3))
    person.keys("u u u u u")
    assert (person.game.puzzle.seed, person.game.cursor) == ("42", 1)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("ABCD hand", max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def opens_or_is_refused(content):
    try:
        games = [replay(entry) for entry in parse(content).games]
    except (Damaged, TooNew):
        return True
    return all(game.timeline.position(game.cursor) == game.position for game in games)


@given(st.binary(), st.integers(0, 999), JSON)
def test_any_file_opens_or_is_refused(noise, place, value):
    document = json.loads(VERSION_1.read_text())
    everywhere = list(places(document))
    holder, key = everywhere[place % len(everywhere)]
    holder[key] = value
    assert opens_or_is_refused(json.dumps(document).encode())
    assert opens_or_is_refused(noise)
