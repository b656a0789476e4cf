"""Colours. They are hex strings, because that is what the SVG loader reads."""

from functools import cache
from typing import NamedTuple

from pygame import Color

# Deep and pale take turns, so that neighbours differ in lightness as well as in hue.
DISK_COLOURS = (
    "#ff7f70",
    "#ffdc5e",
    "#27bd8e",
    "#9adfff",
    "#a78bfa",
    "#ffc2e0",
    "#f5882b",
    "#c9ee72",
)
INK = "#11151d"  # for writing on a disk


class Theme(NamedTuple):
    background: str
    card: str
    raised: str
    edge: str
    peg: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str
    gold: str
    shade: float  # how much darker a disk's colour must be to show as a thin line

    def disk_line(self, disk: int) -> str:
        return mix(disk_colour(disk), INK, self.shade)


THEMES = {
    "dark": Theme(
        background="#12161f",
        card="#1b2130",
        raised="#283145",
        edge="#3a455d",
        peg="#5a6784",
        text="#f2f5fa",
        muted="#a6b1c7",
        accent="#7cc0ff",
        on_accent="#0d1522",
        good="#6fe0a8",
        bad="#ff9488",
        gold="#ffcf4d",
        shade=0.0,
    ),
    "light": Theme(
        background="#f7f6f2",
        card="#ffffff",
        raised="#e9ecf2",
        edge="#cdd2dd",
        peg="#8a94aa",
        text="#161b26",
        muted="#525c70",
        accent="#1558c9",
        on_accent="#ffffff",
        good="#0b7044",
        bad="#b8281c",
        gold="#eba500",
        shade=0.16,
    ),
}

PROJECTOR = THEMES["light"]._replace(
    background="#ffffff",
    raised="#e2e6ee",
    edge="#7a8397",
    peg="#4a5468",
    text="#000000",
    muted="#2f3747",
    accent="#0a43ad",
    good="#05592f",
    bad="#a11509",
    shade=0.25,
)


def disk_colour(disk: int) -> str:
    return DISK_COLOURS[(disk - 1) % len(DISK_COLOURS)]


@cache
def mix(one: str, other: str, share_of_other: float) -> str:
    red, green, blue, _ = Color(one).lerp(other, share_of_other)
    return f"#{red:02x}{green:02x}{blue:02x}"
