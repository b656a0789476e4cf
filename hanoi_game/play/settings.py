"""What the user prefers, and the names of what can be opened."""

from typing import Literal, NamedTuple

from ..notation import ROLES, Names

Solver = Literal["recursive", "iterative"]
Sheet = Literal["menu", "help", "progress", "go-to"]

TABS = {
    "Code": ("code",),
    "Tree": ("tree",),
    "Steps": ("steps",),
    "Rule": ("rule",),
    "Count": ("count", "proof", "legend"),
    "Gray": ("gray", "wheel", "cube"),
    "Map": ("map", "review"),
}
PANEL_NAMES = tuple(name for names in TABS.values() for name in names)


class Settings(NamedTuple):
    theme: Literal["dark", "light"] = "dark"
    mute: bool = False
    reduced_motion: bool = False
    solver: Solver = "recursive"
    names: Names = tuple("ABC")
    order: Names = ROLES
