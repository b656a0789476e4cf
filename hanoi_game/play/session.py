"""Everything that one window holds: the table, and what is open around it."""

from typing import Any, Literal

from ..engine import Puzzle
from ..engine.textbook import moments
from ..notation import Notation
from . import lesson
from .game import Game
from .lesson import STOPS, Beat
from .playback import speeds
from .records import Records, merged
from .settings import Settings, Sheet, Solver
from .table import Action, Notice, Table

ALERT_SECONDS = 10.0
FADE_AFTER, FADE_SECONDS, FADE_STEPS = 3.0, 0.4, 6


class Session:
    def __init__(self, game: Game, settings: Settings | None = None, seed: int = 1) -> None:
        self.table = Table(game)
        self.settings = settings or Settings()
        self.table.calm = self.settings.reduced_motion
        self.chosen: dict[str, Any] = {}  # settings changed in the window: only these are saved
        self.records: Records = {}
        self.seed = seed  # of the next scramble

        self.watching = False  # whether the timeline and the playback controls are out
        self.panel: str | None = None
        self.details: dict[str, int] = {}  # each panel's own switch: level, rate, view
        self.by_line = False
        self.sheet: Sheet | None = None
        self.page = 0
        self.typed = ""
        self.stop: int | None = None
        self._beat = Beat(0)
        self._before_lesson = game

        self.notice: Notice | None = None  # lasts until the next thing the user does
        self.alert: Notice | None = None  # lasts some seconds, whatever the user does
        self._alert_left = 0.0
        self.hover: Action | None = None
        self.focus: Action | None = None
        self.projector = self.full_screen = self.blank = False
        self.attended = True  # whether the window has the keyboard
        self.pointer_idle = 0.0
        self.requests: list[Literal["quit", "picture"]] = []

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def notation(self) -> Notation:
        names = self.game.names or self.settings.names
        return Notation(names, self.settings.order).under(self.game.puzzle.rules)

    @property
    def solver(self) -> Solver:
        return "recursive" if self.game.puzzle.why_not_iterative() else self.settings.solver

    @property
    def speeds(self) -> tuple[float, ...]:
        return speeds(max(self.game.puzzle.fewest, self.game.timeline.length))

    @property
    def fade(self) -> float:
        """How far the controls have faded from a projector, in a few steps from 0 to 1."""
        if not self.projector or self.sheet or self.focus or self.table.hand:
            return 0.0
        steps = int((self.pointer_idle - FADE_AFTER) / FADE_SECONDS * FADE_STEPS)
        return max(0, min(steps, FADE_STEPS)) / FADE_STEPS

    def choose(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.chosen = self.chosen | changes
        self.table.calm = self.settings.reduced_motion
        if "names" in changes:
            self.table.game = self.game._replace(names=())

    def warn(self, text: str) -> None:
        self.alert, self._alert_left = Notice(text, "bad"), ALERT_SECONDS

    def begin(self, puzzle: Puzzle) -> None:
        self.table.begin_puzzle(puzzle)
        self.table.playback.speed = min(self.table.playback.speed, self.speeds[-1])

    def watch(self, game: Game) -> None:
        """Play somebody else's moves, with the review open."""
        self.table.begin(game)
        self.table.playback.start(at_once=False)
        self.panel, self.sheet, self.stop = "review", None, None

    def settle(self) -> None:
        """Follow up on whatever has just been done."""
        if self.panel or self.stop is not None or self.table.playback.running:
            self.watching = True
        if self.watching:
            self.table.look_ahead(self.solver)
        win = self.game.win
        if win and win.stars and self.stop is None:
            self.records = merged(self.records, {self.game.puzzle.key: win})

    def tick(self, seconds: float) -> bool:
        """Let time pass. True if the scene has changed, and not only the motion."""
        table = self.table
        flying = table.motion.flown < 1
        changed = table.tick(seconds) or (flying and self.panel == "wheel")
        if self.attended and not (self.sheet or self.blank):
            table.think(seconds)
        if self.projector:
            fade = self.fade
            self.pointer_idle += seconds
            changed |= fade != self.fade
        if self.alert:
            self._alert_left -= seconds
            if self._alert_left <= 0:
                self.alert, changed = None, True
        return changed

    # Stepping

    def step(self, direction: int) -> None:
        """One beat of the lesson, one line of code, or one move."""
        table, game = self.table, self.game
        if self.stop is not None:
            self._step_lesson(self.stop, direction)
        elif self.stepping_by_line and 0 <= table.line + direction < self._lines():
            table.line += direction
        elif direction > 0 and game.at_end and game.fault:
            table.show_fault()
        else:
            if direction > 0:
                table.look_ahead(self.solver)
            table.go_to(game.cursor + direction)
            if direction < 0 and self.stepping_by_line:
                table.line = self._lines() - 1

    @property
    def stepping_by_line(self) -> bool:
        return self.by_line and self.panel == "code" and self.game.by_the_book

    @property
    def has_lines_left(self) -> bool:
        return self.stepping_by_line and self.table.line + 1 < self._lines()

    def _lines(self) -> int:
        return len(moments(self.game.puzzle.plan(), self.game.cursor))

    # The lesson

    def begin_lesson(self, panel: str | None = None) -> None:
        """From the start, or from the first stop that shows this panel."""
        if self.stop is None:
            self._before_lesson = self.game
        stop = next((i for i, stop in enumerate(STOPS) if stop.panel == panel), 0)
        self._show_beat(stop, STOPS[stop].beats[0])

    def end_lesson(self) -> None:
        self.stop = self.panel = None
        self.watching = False
        self.details.clear()
        self.table.show(self._before_lesson)

    def lesson_puzzle(self, stop: int) -> Puzzle:
        goal = "B" if self._before_lesson.puzzle.goal_peg == "B" else "C"
        return Puzzle.tower(STOPS[stop].disks, goal)

    def _step_lesson(self, stop: int, direction: int) -> None:
        now = self._beat  # unless the lecturer has gone on by hand, and rightly
        if self._in_step(stop):
            now = Beat(self.game.cursor, self.table.line, self.details.get(self.panel or "", 0))
        if found := lesson.neighbour(stop, now, direction):
            self._show_beat(*found)
        else:
            self.notice = Notice(
                f"This is the {'end' if direction > 0 else 'start'} of the lesson."
            )

    def _in_step(self, stop: int) -> bool:
        same = self.game.puzzle == self.lesson_puzzle(stop) and self.panel == STOPS[stop].panel
        return same and self.game.by_the_book

    def _show_beat(self, stop: int, beat: Beat) -> None:
        table = self.table
        carry_on = stop == self.stop and self._in_step(stop)
        game = Game.of(self.lesson_puzzle(stop)).with_solver("recursive")
        table.show(game.seek(self.game.cursor if carry_on else beat.move))
        table.go_to(beat.move, seconds=0.6)
        table.line = beat.line
        self.stop, self._beat, self.panel = stop, beat, STOPS[stop].panel
        self.details[self.panel or ""] = beat.detail
