"""Messages, and the `Language` that translates them and fills in their places."""

from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

from msgspec import Struct

from .letters import isolated


class Message(Struct, frozen=True, cache_hash=True):
    """A whole sentence or label, with named places. Its English is its id in a catalogue.

    Calling it fills the places. A value is only ever a value, never a template. `{Card}` is the
    value of `card` with a capital. The place `count` chooses among a language's plural forms.
    """

    english: str
    plural: str = ""
    context: str = ""  # tells apart two messages with the same English
    places: tuple[tuple[str, "Text | float"], ...] = ()

    def __call__(self, **places: "Text | float") -> "Message":
        return Message(self.english, self.plural, self.context, tuple(places.items()))

    def __str__(self) -> str:
        return ENGLISH.say(self)


class Joined(Struct, frozen=True, cache_hash=True):
    """Texts side by side, each whole in itself. The separator is punctuation, never a word."""

    separator: str
    parts: tuple["Text", ...]

    def __str__(self) -> str:
        return ENGLISH.say(self)


Text = str | Message | Joined  # a plain string is a name, a number or a key: nobody translates it


class Customs(NamedTuple):
    """How a language writes numbers and punctuation."""

    name: str  # in its own words
    locale: str  # as PO tools and the CLDR know it
    thousands: str = ","
    point: str = "."
    grouped_from: int = 1000
    comma: str = ", "  # in a list
    colon: str = ": "
    hyphen: str = "-"  # between the colours of one card
    space: str = " "  # between sentences

    def number(self, value: float) -> str:
        digits = f"{value:,}" if abs(value) >= self.grouped_from else str(value)
        return digits.removesuffix(".0").translate({ord(","): self.thousands, ord("."): self.point})

    def separator(self, english: str) -> str:
        own = {", ": self.comma, ": ": self.colon, "-": self.hyphen, " ": self.space}
        return own.get(english, english)


class Language:
    def __init__(self, code: str, catalogue: NullTranslations, customs: Customs) -> None:
        self.code = code
        self.customs = customs
        self._catalogue = catalogue
        self._said = lru_cache(maxsize=512)(self._sentence)  # a frame says the same as the last

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else self._said(text)

    def template(self, message: Message) -> str:
        """Its translation, or else its English, with the places still open."""
        catalogue, context, english = self._catalogue, message.context, message.english
        if not (message.plural or "{count}" in english):
            return catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        count = dict(message.places).get("count")
        forms = english, message.plural or english, abs(count) if isinstance(count, int) else 1
        return catalogue.npgettext(context, *forms) if context else catalogue.ngettext(*forms)

    def _sentence(self, text: Message | Joined) -> str:
        if isinstance(text, Joined):
            return self.customs.separator(text.separator).join(map(self._value, text.parts))
        values = {}
        for name, value in text.places:
            said = values[name] = self._value(value)
            values[name.capitalize()] = said[:1].upper() + said[1:]
        try:
            return self.template(text).format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):  # a slip of a translator's
            return ENGLISH.template(text).format_map(values)

    def _value(self, value: Text | float) -> str:
        if isinstance(value, int | float):
            return self.customs.number(value)
        return isolated(value) if isinstance(value, str) else self._said(value)


ENGLISH = Language("en", NullTranslations(), Customs("English", "en"))


class About(NamedTuple):
    """One thing, said of the reader and of somebody with a `{name}`."""

    you: Message
    other: Message


class Between(NamedTuple):
    """One thing that `{name}` does to `{target}`."""

    by_you: Message
    to_you: Message
    others: Message


@dataclass(frozen=True, slots=True)
class Cast:
    """Who sits where. `you` is the reader's seat, if the reader is one person."""

    names: tuple[Text, ...]
    you: int | None = None

    def about(self, seat: int, told: About, **places: Text | int) -> Message:
        if seat == self.you:
            return told.you(**places)
        return told.other(name=self.names[seat], **places)

    def between(self, seat: int, target: int, told: Between, **places: Text | int) -> Message:
        sentence = {seat: told.by_you, target: told.to_you, None: told.others}
        chosen = sentence[self.you if self.you in sentence else None]
        return chosen(name=self.names[seat], target=self.names[target], **places)
