"""A square board as SVG. Lengths are in hundredths of a cell."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap

CELL = 100
INK = "#1c1c1e"
BLUE = "#1d5fbf"
RED = "#c62820"

_MARGIN = 12
# Shapes within a cell, so that no font needs to have them.
CROWN = "m24 66-8-36 20 16 14-26 14 26 20-16-8 36zm0 4h52v8h-52z"
STAR = "m50 15 8.5 26h27.5l-22.2 16.2 8.5 26.2-22.3-16.2-22.3 16.2 8.5-26.2-22.2-16.2h27.5z"
CROSS = "m36 33 14 14 14-14 3 3-14 14 14 14-3 3-14-14-14 14-3-3 14-14-14-14z"


class Picture:
    """Elements are drawn in the order that they are added, on white, which a dark notebook needs."""

    def __init__(self, size: int, *, cell_pixels: int = 40) -> None:
        self.size = size
        self._pixels = min(size * cell_pixels, 800)
        self._elements: list[str] = []

    def add(self, tag: str, text: str = "", **attributes: object) -> None:
        written = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
        self._elements.append(f"<{tag}{written}>{escape(text)}</{tag}>" if text else f"<{tag}{written}/>")

    def corner(self, cell: int) -> tuple[int, int]:
        """The top left of a cell."""
        return cell % self.size * CELL, cell // self.size * CELL

    def fill(self, cells: Iterable[int], colour: str, *, opacity: float = 1) -> None:
        if path := "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in map(self.corner, cells)):
            self.add("path", d=path, fill=colour, opacity=opacity)

    def stamp(self, cells: Iterable[int], shape: str, colour: str = INK) -> None:
        if path := "".join(f"M{x} {y}{shape}" for x, y in map(self.corner, cells)):
            self.add("path", d=path, fill=colour)

    def rule(self, regions: Sequence[int]) -> None:
        """Draws thin lines between the cells, and thick ones around the regions."""
        size, side = self.size, self.size * CELL
        thin = "".join(f"M{at} 0v{side}M0 {at}h{side}" for at in range(CELL, side, CELL))
        thick = f"M0 0h{side}v{side}h-{side}z"
        for cell, region in enumerate(regions):
            x, y = self.corner(cell)
            if x and regions[cell - 1] != region:
                thick += f"M{x} {y}v{CELL}"
            if y and regions[cell - size] != region:
                thick += f"M{x} {y}h{CELL}"
        self.add("path", d=thin, stroke=INK, stroke_width=2, opacity=0.3)
        self.add("path", d=thick, fill="none", stroke=INK, stroke_width=6, stroke_linecap="square")

    def to_svg(self, caption: str = "") -> str:
        """The whole document, with the start of a caption below the board."""
        side = self.size * CELL
        scale = side / self._pixels
        # XML has no way to write most control characters.
        printable = "".join(character if character.isprintable() else " " for character in caption)
        lines = wrap(printable, width=max(int(self._pixels / 6.8), 12), max_lines=6, placeholder=" …")
        for number, line in enumerate(lines, 1):
            y = round(side + _MARGIN + 17 * number * scale)
            self.add("text", line, y=y, font_size=round(13 * scale), text_anchor="start")
        width = side + 2 * _MARGIN
        height = width + (round((17 * len(lines) + 6) * scale) if lines else 0)
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / scale:.0f}" height="{height / scale:.0f}"'
            f' viewBox="-{_MARGIN} -{_MARGIN} {width} {height}" fill="{INK}"'
            ' font-family="Helvetica, Arial, sans-serif" text-anchor="middle">\n'
            f'<rect x="-{_MARGIN}" y="-{_MARGIN}" width="{width}" height="{height}" fill="white"/>'
        )
        return "\n".join([opening, *self._elements, "</svg>"])


class Drawable:
    """What draws itself in a notebook."""

    __slots__ = ()

    def to_svg(self) -> str:
        """A picture, as an SVG document."""
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        return self.to_svg()
