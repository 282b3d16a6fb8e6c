"""The daily deal, and its calendar."""

from datetime import date

from .language import Message

DAILY_DEAL = Message("Daily deal")
WHAT_IT_IS = Message(
    "Three rounds, the same for everybody today. You have one try, and it begins at the deal."
)
DEAL = Message("Deal")
CALENDAR = Message("Calendar")
NOT_PLAYED, IN_PLAY = Message("Not played yet"), Message("Your try is waiting")
ENDED_EARLY = Message("Ended early", context="daily deal")
COUNTS_NOTHING = Message("You ended this try early, so it counts nothing.")
STREAK = Message("{count} day in a row", "{count} days in a row")
NO_STREAK = Message("No streak yet")
EXPERT = Message("The Expert's average")
WORKING = Message("Playing the same deals…")
ROUNDS_WON = Message("Rounds won: {number}")
WITH_HELP = Message("With a hint or an undo")
AHEAD = Message("{count} point ahead of the Expert!", "{count} points ahead of the Expert!")
BEHIND = Message("{count} point behind the Expert.", "{count} points behind the Expert.")
LEVEL = Message("Level with the Expert.")
GOLD_DAYS = Message("A star marks a day on which you beat the Expert without help.")
MONTH_OF_YEAR = Message("{month} {year}")
_DATE = Message("{day} {month}")

MONTHS = (
    Message("January"), Message("February"), Message("March"), Message("April"),
    Message("May"), Message("June"), Message("July"), Message("August"),
    Message("September"), Message("October"), Message("November"), Message("December"),
)  # fmt: skip
_MONTHS_IN_A_DATE = (
    Message("January", context="date"), Message("February", context="date"),
    Message("March", context="date"), Message("April", context="date"),
    Message("May", context="date"), Message("June", context="date"),
    Message("July", context="date"), Message("August", context="date"),
    Message("September", context="date"), Message("October", context="date"),
    Message("November", context="date"), Message("December", context="date"),
)  # fmt: skip
WEEKDAYS = (
    Message("Mon"), Message("Tue"), Message("Wed"), Message("Thu"),
    Message("Fri"), Message("Sat"), Message("Sun"),
)  # fmt: skip


def day_name(day: date) -> Message:
    return _DATE(day=day.day, month=_MONTHS_IN_A_DATE[day.month - 1])


def month_name(day: date) -> Message:
    return MONTH_OF_YEAR(month=MONTHS[day.month - 1], year=str(day.year))
