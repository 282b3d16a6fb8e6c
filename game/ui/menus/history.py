"""The records' list of stored matches, each with what can be done with it."""

from collections.abc import Collection, Sequence
from functools import partial

from game.records import Summary
from game.ui.kit.drawing import ALARM, GOLD, Rgb
from game.ui.kit.pages import Button, Label, muted
from game.ui.kit.pages.layout import Column, FirstThatFits, Frame, Part, Row, space
from game.ui.play.replay import open_replay
from game.ui.play.review.page import review_match
from game.ui.play.window import resume_match
from game.ui.shell import App, names_of
from game.words import Joined, Message, Text, dates
from game.words.alone import records as words
from game.words.alone.review import REVIEW
from game.words.common import CONTINUE, ROUND_NUMBER, ROUNDS, dotted
from game.words.names import table_title
from game.words.play.scores import REPLAY, WON

_button = partial(Button, size=20, width=156, height=50)


def matches(app: App, shown: Sequence[Summary], copies: Collection[str]) -> Part:
    return Column([_row(app, match, is_copy=match.name in copies) for match in shown], gap=7)


def _row(app: App, match: Summary, *, is_copy: bool) -> Part:
    buttons = []
    if match.seats and not match.ended:
        buttons.append(_button(CONTINUE, partial(resume_match, app, match.path)))
    if match.rounds:
        buttons.append(_button(REVIEW, partial(review_match, app, match.path)))
    if match.seats:
        buttons.append(_button(REPLAY, partial(open_replay, app, match.path)))
    lines = Column(_lines(match, is_copy=is_copy), gap=0, pad=(10, 0), grow=1)
    return Row([lines, Row(buttons, pad=(0, 6))], pad=(14, 4), frame=Frame(16), height=73)


def _lines(match: Summary, *, is_copy: bool) -> list[Part]:
    if not match.seats:
        return [Label(words.UNREADABLE, 22, ALARM, "Bold"), _fault(match)]
    scored = len(match.rounds)
    rounds = ROUNDS(count=scored) if match.ended else ROUND_NUMBER(number=scored + 1)
    title = Label(dotted(table_title(match.title), rounds), 22, weight="Bold", one_line=True)
    uncounted = words.A_RETRY if match.is_retry else words.A_COPY
    outcome, colour = (uncounted, None) if is_copy else _outcome(match)
    top = Row([title, space(), Label(outcome, 20, colour, "Bold", anchor="right", one_line=True)])
    return [top, _fault(match) if match.is_damaged else _date_and_names(match)]


def _outcome(match: Summary) -> tuple[Text, Rgb | None]:
    if match.is_damaged:
        return words.DAMAGED, ALARM
    if match.winners:
        return WON.of(names_of(match.seats, match.winners)), GOLD
    return words.STOPPED if match.ended else words.UNFINISHED, None


def _date_and_names(match: Summary) -> Part:
    """As many names as there is room for."""
    date, names = dates.stored_moment(match.started), [seat.label for seat in match.seats]
    lists: list[Text] = [Joined(", ", tuple(names))]
    lists += [
        words.AND_OTHERS(names=Joined(", ", tuple(names[:-count])), count=count)
        for count in range(1, len(names))
    ]
    return FirstThatFits([muted(dotted(date, each), 17) for each in lists], grow=1)


def _fault(match: Summary) -> Part:
    """The cause comes last, so the file's folder is what gives way."""
    faults = [match.fault or ""]
    if isinstance(fault := match.fault, Message):
        faults.append(fault(**dict(fault.places) | {"path": match.name}))
    return FirstThatFits([muted(each, 17) for each in faults], grow=1)
