"""Sets of squares, which the native half takes as a mask for each row."""

from collections.abc import Iterable


def row_masks(size: int, squares: Iterable[tuple[int, int]]) -> list[int]:
    masks = [0] * size
    for row, column in squares:
        masks[row] |= 1 << column
    return masks


def members(mask: int) -> list[int]:
    """The bits that are set, from the lowest."""
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
