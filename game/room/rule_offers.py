"""Picking a game: five presets and the saved ones, ten switches, every option, and the manners."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.records import Settings
from game.rules.options import OPTIONS
from game.words.names import table_title
from game.words.setup import games as words
from game.words.setup.options import TITLES, example, option_sentence, option_value, why_idle

from .evening import Evening
from .lobby import Plan
from .offers import Proposal
from .screen import Offer
from .setup import SWITCHES, Draft, RuleSet, cycled, nearest, rule_sets

_CLOCKS = (0, 10, 15, 20, 30, 45, 60)  # seconds
_USUAL_CLOCK = 20


def rules(evening: Evening, plan: Plan) -> Iterator[Proposal]:
    draft, is_for_several = plan.draft, len(plan.line_up.people) != 1

    def offer(shown: Offer, change: Callable[..., Draft]) -> Proposal:
        return Proposal(shown, lambda *given: setattr(plan, "draft", change(*given)), shown.topic)

    for each in rule_sets(evening.settings):
        pictured = words.GAMES.get(each.preset or "", words.SAVED_GAME)
        title, is_picked = table_title(each.title), each.title == draft.base.title
        game = Offer("game", title, "game", note=pictured.about, value=is_picked)
        game = game._replace(topic=each.preset or each.title, cards=pictured.cards)
        yield offer(game, partial(draft.based_on, each, for_several=is_for_several))
    for name in SWITCHES:
        yield offer(_switch(name, draft.has(name), draft), partial(draft.switched, name))
    clock = plan.manners.clock
    set_clock = partial(_set, evening, clock=0 if clock else _USUAL_CLOCK)
    about = words.seconds_a_turn(clock or _USUAL_CLOCK)
    yield Proposal(_switch("clock", clock > 0, draft)._replace(note=about), set_clock, "clock")
    for name in OPTIONS:
        idle = words.FIXED if draft.is_fixed(name) else why_idle(draft.rules, name, len(plan.seats))
        option = Offer(
            "option",
            TITLES[name],
            "option",
            mark="unfit" if idle else "none",
            note=idle or option_sentence(draft.rules, name),
            value=option_value(draft.rules, name),
            asks="step",
            topic=name,
            cards="" if idle else example(draft.rules, name),
        )
        yield offer(option, partial(draft.with_next, name))


def _switch(name: str, is_on: bool, draft: Draft) -> Offer:
    title, about, cards = words.SWITCHES[name]
    switch = Offer("switch", title, "switch", note=about, value=is_on, topic=name, cards=cards)
    return switch._replace(note=words.FIXED, mark="unfit") if draft.is_fixed(name) else switch


def saving(settings: Settings, plan: Plan) -> Iterator[Proposal]:
    """For the big screen, which then writes the settings down."""

    def save(title: str) -> None:
        settings.rule_sets[title] = plan.draft.rules
        plan.draft = replace(plan.draft, base=RuleSet(title, plan.draft.rules))

    def delete() -> None:
        settings.rule_sets.pop(base.title, None)
        plan.draft = replace(plan.draft, base=nearest(plan.draft.rules))

    yield Proposal(Offer("save-rules", rank="unseen", asks="name"), save)
    if not (base := plan.draft.base).preset:
        yield Proposal(Offer("delete-rules", rank="unseen", topic=base.title), delete, base.title)


def manners(evening: Evening) -> Iterator[Proposal]:
    """The host can change these at any time."""
    now = evening.line_up.manners
    clock = Offer(
        "manners", words.CLOCK, "manners", note=words.CLOCK_NOTE, asks="step", topic="clock"
    )
    yield Proposal(
        clock._replace(value=words.clock_value(now.clock)),
        lambda by: _set(evening, clock=cycled(_CLOCKS, now.clock, by)),
        "clock",
    )
    for name, (label, note) in words.MANNERS.items():
        is_on = getattr(now, name)
        switch = Offer("manners", label, "manners", note=note, value=is_on, topic=name)
        yield Proposal(switch, partial(_set, evening, **{name: not is_on}), name)


def _set(evening: Evening, **changes: Any) -> None:
    evening.alter(lambda line_up: replace(line_up, manners=replace(line_up.manners, **changes)))
