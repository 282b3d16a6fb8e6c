"""Leaving the lobby: by Back, or by Deal once every phone is there and every owner agrees."""

from collections.abc import Collection
from functools import partial

from game.words import common
from game.words.play.match import AGREE
from game.words.setup import lobby as words

from .evening import Evening
from .lobby import Plan
from .offers import Answer
from .screen import Left
from .setup import LobbyKind


def back_out(evening: Evening) -> None:
    if evening.is_dealt:
        evening.plan = None
    else:
        evening.enter(Left())


def deal_when_all_have_scanned(evening: Evening) -> None:
    """A table from the command line has nothing else to wait for."""
    is_given = evening.plan and evening.plan.kind is LobbyKind.GIVEN
    if is_given and evening.is_watched and not (evening.question or evening.unscanned()):
        deal(evening)


def deal(evening: Evening, agreed: Collection[str] = ()) -> None:
    plan = evening.plan
    assert plan
    if not evening.is_dealt and (missing := sorted(evening.unscanned())):
        names = common.joined([plan.seats[index].label for index in missing])
        answers = [Answer(words.KEEP_WAITING)]
        if plan.kind.is_open:
            answers.append(Answer(words.DEAL_WITHOUT, partial(_deal_without, evening, missing)))
        evening.ask(
            words.PHONES_MISSING(names=names),
            *answers,
            is_moot=lambda: sorted(evening.unscanned()) != missing,
        )
    elif fault := plan.fault():
        plan.complaint = fault
    elif not evening.is_dealt:
        line_up = plan.finished()
        evening.opening.on_deal(line_up)
        evening.begin(line_up)
    elif _get_consent(evening, plan, agreed):
        evening.plan = None
        evening.change(plan.finished())
        if plan.kind is LobbyKind.BETWEEN:
            evening.go_on()


def _deal_without(evening: Evening, missing: list[int]) -> None:
    assert evening.plan
    for index in reversed(missing):
        evening.plan.remove(index)
    deal(evening)


def _get_consent(evening: Evening, plan: Plan, agreed: Collection[str]) -> bool:
    """Returns whether the hands may move as planned. If not, it asks, or says why not.

    A hand leaves its phone if its owner agrees there. Without that it can only be covered.
    """
    line_up, match = plan.finished(), evening.match
    now = {seat.id: (index, seat) for index, seat in enumerate(match.line_up.seats)}
    for seat, new in zip(plan.seats, line_up.seats, strict=True):
        index, old = now.get(seat.id, (None, new))
        if new.place in ("phone", old.place) or not new.is_person or old.phone in agreed:
            continue
        if evening.admissions.is_here(old.phone):
            asks, phone = words.MOVE_CARDS_ASK[new.place], [old.phone]
            evening.ask(
                asks.other(name=new.label),
                Answer(common.CANCEL),
                Answer(words.KEEP_ON_THE_PHONE, partial(plan.refused_by, seat), phone, "main"),
                Answer(AGREE, partial(deal, evening, (*agreed, *phone)), phone),
                on_phones={old.phone: asks.you},
            )
            return False
        is_private = old.phone or (plan.kind is LobbyKind.DURING and index in match.were_on_phones)
        if is_private and new.place == "open" and len(line_up.people) > 1:
            plan.complaint = words.ONLY_COVERED(name=new.label)
            return False
    return True
