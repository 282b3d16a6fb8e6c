"""The languages, and how each writes what is not a sentence."""

from typing import NamedTuple

# Only these are offered to players, and CI holds them complete. `--language` takes any.
FINISHED = ("en", "es", "pt", "fr", "de", "it", "ru", "id", "zh", "ja")


class Customs(NamedTuple):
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


CUSTOMS = {
    "en": Customs("English", "en"),
    "es": Customs("Español", "es", ".", ",", grouped_from=10_000),
    "pt": Customs("Português (Brasil)", "pt_BR", ".", ","),
    "fr": Customs("Français", "fr", "\u202f", ",", colon="\u00a0: "),
    "de": Customs("Deutsch", "de", ".", ","),
    "it": Customs("Italiano", "it", ".", ",", grouped_from=10_000),
    "ru": Customs("Русский", "ru", "\u00a0", ","),
    "id": Customs("Bahasa Indonesia", "id", ".", ","),
    "zh": Customs("简体中文", "zh_CN", comma="、", colon="\uff1a", hyphen="", space=""),
    "ja": Customs("日本語", "ja", comma="、", colon="\uff1a", hyphen="・", space=""),
}
