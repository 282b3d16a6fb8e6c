"""The translations of `game/words/dates.py`, from the Unicode CLDR as Babel has it."""

from babel import Locale
from babel.dates import tokenize_pattern

from game.words import dates

_PLACES = {
    "d": "{day}",
    "M": "{month}",
    "L": "{month}",
    "y": "{year}",
    "H": "{hour}",
    "m": "{minute}",
}


def from_the_cldr(name: str) -> dict[str, str]:
    locale = Locale.parse(name)
    day = locale.date_formats["long"].pattern
    month = locale.datetime_skeletons.get("yMMMM", locale.datetime_skeletons["yMMM"]).pattern
    yearless = locale.datetime_skeletons["MMMMd"].pattern
    alone, in_a_date = (locale.months[use]["wide"] for use in ("stand-alone", "format"))
    if "MMM" not in day:  # Chinese and Japanese count their months: 2031年5月
        alone = in_a_date = {number: f"{number}月" for number in alone}
        day, month, yearless = (each.replace("M月", "M") for each in (day, month, yearless))
    weekdays = locale.days["stand-alone"]["abbreviated"]
    return {
        **{each.english: alone[number] for number, each in enumerate(dates.MONTHS, 1)},
        **{f"date|{each.english}": in_a_date[n] for n, each in enumerate(dates.MONTHS, 1)},
        **{each.english: weekdays[number] for number, each in enumerate(dates.WEEKDAYS)},
        dates.DAY.english: _template(day),
        dates.DAY_OF_MONTH.english: _template(yearless),
        dates.MONTH.english: _template(month).replace("{month}", "{Month}"),
        dates.TIME.english: _template(locale.datetime_skeletons["Hm"].pattern),
    }


def _template(pattern: str) -> str:
    parts = (
        part if isinstance(part, str) else _PLACES[part[0]] for _, part in tokenize_pattern(pattern)
    )
    return "".join(parts)
