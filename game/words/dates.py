"""Dates and times. A new catalogue gets their words and patterns from the Unicode CLDR."""

from datetime import date, datetime

from .language import Message, Text

# In a heading. Russian spells them otherwise after a day's number.
MONTHS = (
    Message("January"), Message("February"), Message("March"), Message("April"),
    Message("May"), Message("June"), Message("July"), Message("August"),
    Message("September"), Message("October"), Message("November"), Message("December"),
)  # fmt: skip
MONTHS_IN_A_DATE = (
    Message("January", context="date"), Message("February", context="date"),
    Message("March", context="date"), Message("April", context="date"),
    Message("May", context="date"), Message("June", context="date"),
    Message("July", context="date"), Message("August", context="date"),
    Message("September", context="date"), Message("October", context="date"),
    Message("November", context="date"), Message("December", context="date"),
)  # fmt: skip
# Above a calendar's columns.
WEEKDAYS = (
    Message("Mon"), Message("Tue"), Message("Wed"), Message("Thu"),
    Message("Fri"), Message("Sat"), Message("Sun"),
)  # fmt: skip
DAY = Message("{day} {month} {year}")
DAY_OF_MONTH = Message("{day} {month}")
MONTH = Message("{Month} {year}")
TIME = Message("{hour}:{minute}")  # of 24 hours
_MOMENT = Message("{date}, {time}")


def full_date(when: date) -> Message:
    return DAY(day=when.day, month=MONTHS_IN_A_DATE[when.month - 1], year=str(when.year))


def day_name(when: date) -> Message:
    return DAY_OF_MONTH(day=when.day, month=MONTHS_IN_A_DATE[when.month - 1])


def month_name(when: date) -> Message:
    return MONTH(month=MONTHS[when.month - 1], year=str(when.year))


def moment(when: datetime) -> Message:
    return _MOMENT(date=full_date(when), time=TIME(hour=f"{when:%H}", minute=f"{when:%M}"))


def stored_moment(iso: str) -> Text:
    """By the clock of the place where it was stored. What is not a time is shown as it is."""
    try:
        return moment(datetime.fromisoformat(iso))
    except ValueError:
        return iso
