"""A message is an id until somebody reads it. Then a language makes a sentence of it."""

from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations


@dataclass(frozen=True, slots=True)
class Message:
    """A whole sentence or label, with named places. Its English is its id in a catalogue.

    Calling it fills the places. A value is only ever a value, never a template. `{Card}` is the
    value of `card` with a capital. With a `plural`, the place `count` chooses the form.
    """

    english: str
    plural: str = ""
    context: str = ""  # tells apart two messages with the same English
    places: tuple[tuple[str, "Text | int"], ...] = ()

    def __call__(self, **places: "Text | int") -> "Message":
        return Message(self.english, self.plural, self.context, tuple(places.items()))

    def __str__(self) -> str:
        return ENGLISH.say(self)


@dataclass(frozen=True, slots=True)
class Joined:
    """Texts side by side, each whole in itself. The separator is punctuation, never a word."""

    separator: str
    parts: tuple["Text", ...]

    def __str__(self) -> str:
        return ENGLISH.say(self)


Text = str | Message | Joined  # a plain string is a name, a number or a key: nobody translates it


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue
        self._said = lru_cache(maxsize=2048)(self._sentence)  # a frame says the same as the last

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else self._said(text)

    def _sentence(self, text: Message | Joined) -> str:
        if isinstance(text, Joined):
            return text.separator.join(map(self.say, text.parts))
        values = {}
        for name, value in text.places:
            said = values[name] = f"{value:,}" if isinstance(value, int) else self.say(value)
            values[name.capitalize()] = said[:1].upper() + said[1:]
        return self._template(text).format_map(values)

    def _template(self, message: Message) -> str:
        catalogue, context, english = self._catalogue, message.context, message.english
        if not message.plural:
            return catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        count = dict(message.places)["count"]
        assert isinstance(count, int)
        if context:
            return catalogue.npgettext(context, english, message.plural, count)
        return catalogue.ngettext(english, message.plural, count)


ENGLISH = Language("en", NullTranslations())
