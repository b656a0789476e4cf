"""The command line, as a shell sees it."""

import csv
import os
import shlex
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_game import __version__
from hanoi_game.cli import main
from hanoi_game.engine import Position, PuzzleError
from hanoi_game.movelists.writing import STYLES
from tests import oracle

HANOI = [sys.executable, "-m", "hanoi_game"]


@pytest.fixture
def run(capsys):
    def run(command):
        assert main(shlex.split(command)) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("solver", ["recursive", "iterative"])
@pytest.mark.parametrize(
    ("style", "template"),
    [
        ("sentence", "move disk {1} from {2} to {3}"),
        ("pairs", "{2} {3}"),
        ("arrow", "{2} --> {3}"),
        ("csv", "{},{},{},{}"),
    ],
)
def test_solve_prints_the_usual_recursions_moves(run, solver, style, template):
    lines = [template.format(k, *move) for k, move in enumerate(oracle.textbook_moves(17), 1)]
    header = ["move,disk,from,to"] * (style == "csv")
    command = f"solve 17 --solver {solver} --style {style}"
    assert run(command).splitlines() == header + lines
    assert run(f"{command} --first 1000 --last 99,999").splitlines() == header + lines[999:99_999]


@pytest.mark.parametrize(
    ("disks", "counts"), [(2, (3, 6, 12)), (3, (7, 14, 28)), (4, (15, 30, 60))]
)
def test_pairs_give_the_published_word_counts(run, disks, counts):
    text = run(f"solve {disks} --style pairs")
    assert (text.count("\n"), len(text.split()), len(text)) == counts


def test_the_trace_is_what_the_recursion_would_print(run):
    def trace(n, source, dest, spare, indent=""):
        yield f"{indent}hanoi({n}, {source}, {spare}, {dest})"
        if n > 1:
            yield from trace(n - 1, source, spare, dest, indent + "  ")
        yield f"{indent}  move disk {n} from {source} to {dest}"
        if n > 1:
            yield from trace(n - 1, spare, dest, source, indent + "  ")

    printed = run("solve 14 --style trace --goal B --pegs x,y,z --order source,spare,dest")
    assert printed.splitlines() == list(trace(14, "x", "y", "z"))


@pytest.mark.parametrize("style", STYLES)
def test_any_move_of_64_disks_is_printed_at_once(run, style):
    last_line = run(f"solve 64 --first {2**63} --last {2**63} --style {style}").splitlines()[-1]
    assert last_line.replace("-->", "").replace("to", "").replace(",", " ").split()[-2:] == [
        "A",
        "C",
    ]


def test_a_peg_named_like_a_formula_stays_text_in_csv(run):
    rows = list(csv.reader(run("solve 2 --style csv --pegs '=1+1,@b,\"c%d\"'").splitlines()))
    assert rows[1:] == [
        ["1", "1", "'=1+1", "'@b"],
        ["2", "2", "'=1+1", '"c%d"'],
        ["3", "1", "'@b", '"c%d"'],
    ]


def test_count(run):
    assert run("count 64") == "18446744073709551615\n584.5 billion years at one move a second\n"
    assert run("count").startswith("7\n")
    assert run("count --start abb --goal BAA").startswith("5\n")
    assert run("count --goal ABC --rules classic").startswith("2\n")
    assert run("count 20 --rules four-pegs").startswith("289\n")


def test_a_seed_is_the_same_puzzle_for_ever(run):
    """Teachers hand out seeds, so this start must never change."""
    assert run("solve 8 --scramble 42") == run("solve --start CABCBBBB")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("0", "from 1 to 64"),
        ("solve 65", "from 1 to 64"),
        ("three", "'three'"),
        ("count three", "'three'"),
        ("-1", "from 1 to 64"),
        ("solve --goal Z", "'Z' is not a peg"),
        ("solve --goal D", "no peg D"),
        ("solve 4 --start ABB", "wrong length"),
        ("solve --start AB --goal ABC", "wrong length"),
        ("solve --first 8", "past the end"),
        ("solve --last 8", "past the end"),
        ("solve --first 0", "from 1"),
        ("solve --first 5 --last 2", "comes after"),
        ("watch --at 8", "past the end"),
        ("solve --goal ABC --solver iterative", "a tower"),
        ("watch --rules cyclic --solver iterative", "classic"),
        ("--rules cyclic --scramble 1 --goal scrambled", "classic"),
        ("count 9 --rules four-pegs --scramble 1", "8 disks"),
        ("--scramble '1; rm'", "seed"),
        ("--start CCC", "already the goal"),
        ("solve --pegs a,b,a", "repeated"),
        ("solve --pegs a,b", "3 names"),
        ("solve --pegs 左,中,右", "cannot draw"),
        ("solve --pegs a,b,thirteenchars", "12 characters"),
        ("solve --order a,b,c", "source, dest and spare"),
        ("watch --speed 0", "speed"),
        ("watch --speed nan", "speed"),
        ("--size big", "320x240"),
        ("--display 9", "no display 9"),
        ("--panel none", "invalid choice"),
        ("solve --colour", "--colour"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, command, cause):
    assert main(shlex.split(command)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@given(st.text() | st.text("ABCDabcd ", max_size=70))
def test_any_text_is_a_position_or_a_clear_error(text):
    valid = 1 <= len(text) <= 64 and set(text) <= set("ABCDabcd")
    if valid:
        assert Position(text) == text.upper()
    else:
        with pytest.raises(PuzzleError, match=r"peg|number of disks"):
            Position(text)


def test_help_and_version():
    assert subprocess.check_output([*HANOI, "--version"], text=True).split() == [
        "hanoi",
        __version__,
    ]
    assert "examples:" in subprocess.check_output([*HANOI, "--help"], text=True)


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*HANOI, "solve", "64"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == b"move disk 1 from A to B\n"
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (0, b"")


def test_a_slip_cannot_fill_a_disk(tmp_path):
    with (tmp_path / "moves").open("w") as file:
        result = subprocess.run(
            [*HANOI, "solve", "27"], stdout=file, stderr=subprocess.PIPE, text=True
        )
    assert (result.returncode, (tmp_path / "moves").stat().st_size) == (2, 0)
    assert "--last" in result.stderr


def test_an_endless_list_is_stopped_at_its_first_illegal_move():
    endless = [sys.executable, "-c", "while True: print('A -> C')"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as solver:
        result = subprocess.run(
            [*HANOI, "check", "-"], stdin=solver.stdout, capture_output=True, timeout=60
        )
        solver.kill()
    assert result.returncode == 1
    assert b"move 2, on line 2" in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_points_to_solve():
    env = {
        k: v
        for k, v in os.environ.items()
        if "DISPLAY" not in k and k not in ("SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    }
    result = subprocess.run(HANOI, env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "hanoi solve" in result.stderr
    assert result.stderr.count("\n") == 1
