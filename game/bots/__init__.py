"""Computer players. `Bot` and `Temperament` are public; the rest is private."""

from .base import Bot, Temperament

__all__ = ["Bot", "Temperament"]
