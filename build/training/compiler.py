"""Compiles the Expert's own modules with numba, in place.

So the trainer and the game share one memory and one set of features. The price is that these
modules keep to the Python that numba knows, and build their lists through `codes`.
"""

import inspect
from types import ModuleType
from typing import Any

import numba
import numpy as np
from numba.core.runtime.context import NRTContext
from numba.experimental import jitclass

from game.bots import aftermath, codes, features, memory, outlook
from game.bots.codes import KINDS, Numbers, Options, Vector

from . import fast_round, practice, sparring
from .practice import Array

_MODULES = (codes, memory, outlook, aftermath, features, fast_round, sparring, practice)
_OPTIONS = {"fastmath": True, "error_model": "numpy"}
_INLINE = ("_put", "_put_which", "row", "rows", "after", "following", "holder", "_may_play")
# Counting references takes more time than all the arithmetic, so only code that makes a list or
# an array does it. The rest may return no array, other than a row of a constant table.
_ALLOCATING = (
    *("__init__", "_integers", "_zeros", "_grid", "plans", "moves", "apply", "_play", "_collect"),
    *("_goes_out_to_end", "spar", "seed", "practise", "_next_mover", "_rivals", "_judge"),
)


def _options(function: Any, inline: bool = False) -> dict[str, Any]:
    name = function.__name__
    counts = name in _ALLOCATING or function.__annotations__["return"] == Numbers
    return _OPTIONS | {"forceinline": inline or name in _INLINE, "_nrt": counts}


def _integers(size: int) -> Array:
    return np.zeros(size, np.int64)


def _zeros(size: int) -> Array:
    return np.zeros(size, np.float32)


def _grid(rows: int, size: int) -> Array:
    return np.zeros((rows, size), np.float32)


def _dot(a: Array, b: Array) -> Any:
    total = np.float32(0)
    for kind in range(KINDS):
        total += a[kind] * b[kind]
    return total


def _assign(out: Array, a: Array) -> None:
    for kind in range(KINDS):
        out[kind] = a[kind]


def _multiply(out: Array, a: Array, b: Array, factor: float) -> None:
    for kind in range(KINDS):
        out[kind] = a[kind] * b[kind] * np.float32(factor)


def _mix(out: Array, a: Array, of_a: float, b: Array, of_b: float) -> None:
    for kind in range(KINDS):
        out[kind] = a[kind] * np.float32(of_a) + b[kind] * np.float32(of_b)


def _weigh(out: Array, mask: Array, factor: float) -> None:
    for kind in range(KINDS):
        out[kind] *= np.float32(1) + mask[kind] * np.float32(factor - 1)


def _spare_the_counting() -> None:
    """Left to itself, numba insists on counting wherever a method sets an attribute."""
    count = NRTContext._call_incref_decref
    NRTContext._call_incref_decref = lambda self, *given: self._enabled and count(self, *given)


def compile_modules() -> None:
    _spare_the_counting()
    twins = (_integers, _zeros, _grid, _dot, _assign, _multiply, _mix, _weigh)
    compiled = {
        id(getattr(codes, twin.__name__[1:])): numba.njit(twin, **_options(twin, True))
        for twin in twins
    }
    types: dict[object, Any] = {
        int: numba.int64,
        bool: numba.boolean,
        float: numba.float64,
        list[int]: numba.int64[::1],
        Vector: numba.float32[::1],
        list[Vector]: numba.float32[:, ::1],
        Options: numba.types.NamedUniTuple(numba.int64, len(Options._fields), Options),
    }
    originals = [(module, dict(vars(module))) for module in _MODULES]
    for module, names in originals:
        for name, value in names.items():
            if id(value) not in compiled:
                compiled[id(value)] = _compiled(module, name, value, types)
            setattr(module, name, compiled[id(value)])


def _compiled(module: ModuleType, name: str, value: Any, types: dict[object, Any]) -> Any:
    if type(value) is tuple and not name.startswith("_"):
        table = np.array(value)
        return table.astype(np.float32) if table.dtype.kind == "f" else table
    if getattr(value, "__module__", None) != module.__name__ or value is codes.options_of:
        return value
    if inspect.isfunction(value):
        return numba.njit(value, **_options(value))
    if issubclass(value, tuple):
        return value
    fields = {field: types[kind] for field, kind in value.__annotations__.items()}
    value.__annotations__ = {}
    made = jitclass(fields)(value)
    for method in made.class_type.jit_methods.values():
        method.targetoptions.update(_options(method.py_func))
    types[value] = made.class_type.instance_type
    return made
