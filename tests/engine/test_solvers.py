import random
from itertools import islice, product

import pytest

from hanoi_game.engine import (
    CLASSIC,
    FOUR_PEGS,
    RULES,
    Position,
    Puzzle,
    PuzzleError,
    distance,
    next_move,
    shortest,
    solve_iteratively,
    solve_recursively,
)
from hanoi_game.engine.search import searched_moves
from tests import oracle


def positions(disks, pegs="ABC"):
    return [Position("".join(letters)) for letters in product(pegs, repeat=disks)]


@pytest.mark.parametrize("solve", [solve_recursively, solve_iteratively])
@pytest.mark.parametrize(
    ("disks", "goal", "moves"),
    [
        (2, "B", "AC AB CB"),
        (3, "B", "AB AC BC AB CA CB AB"),
        (4, "B", "AC AB CB AC BA BC AC AB CB CA BA CB AC AB CB"),
        (3, "C", "AC AB CB AC BA BC AC"),
    ],
)
def test_published_solutions(solve, disks, goal, moves):
    assert " ".join(m.source + m.dest for m in solve("A" * disks, goal)) == moves


@pytest.mark.parametrize("goal", "ABC")
def test_both_solvers_are_shortest_from_every_position(goal):
    for start, fewest in oracle.distances_to(goal * 6).items():
        moves = list(solve_iteratively(start, goal))
        assert len(moves) == fewest
        assert moves == list(solve_recursively(start, goal))
        assert oracle.replay(start, moves) == goal * 6
        assert next_move(Position(start), goal) == (moves[0] if moves else None)


@pytest.mark.parametrize(
    ("rules", "goal", "small", "largest"),
    [
        ("classic", "B", "1 3 7 15 31 63 127 255", 2**64 - 1),
        ("classic", "C", "1 3 7 15 31 63 127 255", 18_446_744_073_709_551_615),
        ("cyclic", "B", "1 5 15 43 119 327 895 2447", 6_794_844_633_546_937_470_713_593_855),
        ("cyclic", "C", "2 7 21 59 163 447 1223 3343", 9_281_930_384_193_481_307_156_643_839),
        ("adjacent", "C", "2 8 26 80 242 728 2186 6560", 3**64 - 1),
        ("adjacent", "B", "1 4 13 40 121 364 1093 3280", (3**64 - 1) // 2),
        ("four-pegs", "D", "1 3 5 9 13 17 25 33", 18_433),
    ],
)
def test_published_counts(rules, goal, small, largest):
    for disks, fewest in [*enumerate(map(int, small.split()), 1), (64, largest)]:
        puzzle = Puzzle.tower(disks, goal, RULES[rules])
        plan = puzzle.plan()
        assert puzzle.fewest == plan.length == fewest
        assert plan.position(fewest) == goal * disks


def test_frame_stewart_matches_oeis_a007664_and_is_legal():
    for disks, fewest in {10: 49, 20: 289, 30: 1025, 48: 5633}.items():
        moves = list(Puzzle.tower(disks, rules=FOUR_PEGS).plan())
        assert len(moves) == fewest
        assert oracle.replay("A" * disks, moves, "four-pegs") == "D" * disks


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("goal", "ABC")
def test_every_variant_is_shortest_from_every_position(rules, goal):
    disks = 4 if rules == "four-pegs" else 5
    puzzle = Puzzle.tower(disks, goal, RULES[rules])
    for start, fewest in oracle.distances_to(goal * disks, rules).items():
        plan = puzzle.plan(Position(start))
        assert puzzle.distance(Position(start)) == plan.length == fewest
        assert oracle.replay(start, plan, rules) == goal * disks


def test_four_pegs_is_exact_at_eight_disks_and_honest_beyond():
    eight = Puzzle.tower(8, rules=FOUR_PEGS)
    exact = oracle.distances_to("D" * 8, "four-pegs")
    for start in random.Random(1).sample(sorted(exact), 2000):
        assert eight.distance(Position(start)) == exact[start]
    twelve = Puzzle.tower(12, rules=FOUR_PEGS)
    on_the_line = twelve.plan().position(30)
    assert twelve.distance(on_the_line) == twelve.fewest - 30
    assert oracle.replay(on_the_line, twelve.plan(on_the_line), "four-pegs") == "D" * 12
    assert twelve.distance(Position("ABCDABCDABCD")) is None
    with pytest.raises(PuzzleError, match="8 disks"):
        twelve.plan(Position("ABCDABCDABCD"))


def test_any_position_to_any_position():
    twice = 0
    for goal in positions(4):
        for start, fewest in oracle.distances_to(str(goal)).items():
            moves = list(shortest(start, goal))
            assert distance(start, goal) == len(moves) == fewest
            assert oracle.replay(start, moves) == goal
            disks = [move.disk for move in moves]
            twice += bool(disks) and disks.count(max(disks)) == 2
    assert twice == 294
    assert distance("ABB", "baa") == 5


@pytest.mark.parametrize("rules", RULES)
def test_the_search_finds_a_shortest_way_to_a_scattered_goal(rules):
    for start, fewest in oracle.distances_to("BCA", rules).items():
        moves = searched_moves(RULES[rules], start, "BCA")
        assert (len(moves), oracle.replay(start, moves, rules)) == (fewest, "BCA")


def test_seeking_matches_the_usual_recursion():
    plan, position = Puzzle.tower(7).plan(), "A" * 7
    for number, (move, stack) in enumerate(oracle.textbook(7), 1):
        position = oracle.replay(position, [move])
        assert (plan.move(number), plan.position(number)) == (move, position)
        calls = [frame.call for frame in plan.stack(number)]
        assert tuple((len(c.disks), c.source, c.dest, c.spare) for c in calls) == stack


@pytest.mark.parametrize("rules", RULES)
def test_seeking_at_64_disks_lands_on_legal_moves_at_the_right_distance(rules):
    puzzle, dice = Puzzle.tower(64, rules=RULES[rules]), random.Random(2)
    plan = puzzle.plan()
    for _ in range(30):
        number = dice.randrange(plan.length - 20)
        moves = list(islice(plan.moves(number + 1), 20))
        assert oracle.replay(plan.position(number), moves, rules) == plan.position(number + 20)
        assert puzzle.distance(plan.position(number)) == plan.length - number


def test_the_largest_disk_moves_at_the_halfway_point():
    plan = Puzzle.tower(64).plan()
    assert plan.move(2**63) == (64, "A", "C")
    assert plan.position(2**63) == "C" + "B" * 63
    for missing in (0, 2**64):
        with pytest.raises(PuzzleError, match="no move"):
            plan.move(missing)


@pytest.mark.parametrize("rules", RULES)
def test_legal_moves_match_brute_force(rules):
    for position in positions(3, RULES[rules].pegs):
        legal = {way for way in oracle.WAYS[rules] if oracle.play(position, *way)}
        assert {move[1:] for move in RULES[rules].legal_moves(position)} == legal


def test_refusals_give_their_reason():
    position = Position("AAB")
    assert CLASSIC.refusal(position, "A", "A").reason == "same-peg"
    assert CLASSIC.refusal(position, "C", "A").reason == "empty-peg"
    assert RULES["cyclic"].refusal(position, "B", "A").reason == "not-allowed"
    assert "disk 2 is larger than disk 1" in str(CLASSIC.refusal(position, "A", "B"))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("disks", [1, 2, 3, 8])
def test_a_scramble_is_never_already_solved(rules, disks):
    for seed in range(20):
        puzzle = Puzzle.scrambled(disks, str(seed), rules=RULES[rules])
        assert puzzle.fewest > 0
        assert disks == 1 or not puzzle.start.is_tower
