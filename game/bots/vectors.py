"""Arithmetic on vectors, which hold one number for each kind of card.

The trainer swaps these few functions for array versions, and compiles the code that uses them.
"""

from collections.abc import Sequence
from operator import mul

Vector = list[float]
Numbers = Sequence[float]


def integers(size: int) -> list[int]:
    return [0] * size


def zeros(size: int) -> Vector:
    return [0.0] * size


def grid(rows: int, size: int) -> list[Vector]:
    return [[0.0] * size for _ in range(rows)]


def dot(a: Numbers, b: Numbers) -> float:
    total: float = sum(map(mul, a, b))
    return total


def assign(out: Vector, a: Numbers) -> None:
    out[:] = a


def multiply(out: Vector, a: Numbers, b: Numbers, factor: float) -> None:
    out[:] = [x * y * factor for x, y in zip(a, b, strict=False)]


def mix(out: Vector, a: Numbers, of_a: float, b: Numbers, of_b: float) -> None:
    out[:] = [x * of_a + y * of_b for x, y in zip(a, b, strict=False)]


def weigh(out: Vector, mask: Numbers, factor: float) -> None:
    """Multiply by `factor` where `mask` is set."""
    out[:] = [x * factor if marked else x for x, marked in zip(out, mask, strict=False)]
