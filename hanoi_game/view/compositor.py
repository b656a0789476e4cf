"""Turns layers of marks into pixels, repainting only where they differ from last time."""

from collections.abc import Sequence

from pygame import Rect, Surface

from .canvas import Canvas


def paint(surface: Surface, layers: Sequence[Canvas], background: str, area: Rect) -> None:
    surface.set_clip(area)
    surface.fill(background)
    for layer in layers:
        marks, rects = layer.finished
        for index in area.collidelistall(rects):
            source = marks[index][0]
            if isinstance(source, str):
                surface.fill(source, rects[index].clip(area))
            else:
                surface.blit(source, rects[index])
    surface.set_clip(None)


def changes(old: Sequence[Canvas], new: Sequence[Canvas]) -> list[Rect]:
    """Rectangles that cover every mark that has come or gone. Neighbours are merged."""
    areas: list[Rect] = []
    for was, now in zip(old, new, strict=True):
        if was is not now:
            for mark in was.marks.keys() ^ now.marks.keys():
                area = Rect(mark[1:])
                while (index := area.inflate(16, 16).collidelist(areas)) >= 0:
                    area.union_ip(areas.pop(index))
                areas.append(area)
    return areas
