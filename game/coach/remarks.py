"""What the coach says of one choice: a verdict, then why, and then any bad luck."""

from game.rules import Action, View
from game.words import Cast, Joined, Text
from game.words.alone import review as words
from game.words.names import card_name
from game.words.play.prompts import hint

from .appraisal import ALIKE, Choice

_SLIP = 0.5  # of a mistake's cost; less is a matter of taste


def remarks(choice: Choice, cast: Cast) -> list[Text]:
    """The first is a heading."""
    reasons = [reason.text(cast) for reason in choice.reasons]
    verdict = _verdict(choice, cast)
    if not choice.fall:
        return [*verdict, *reasons]
    fall = Joined(" ", tuple(each.text(cast) for each in choice.fall))
    return [*verdict, *reasons[:1], fall]


def _verdict(choice: Choice, cast: Cast) -> list[Text]:
    if choice.is_mistake:
        better = words.better(choice.best, choice.view, cast)
        return [words.LET_GO, better] if choice.lets_a_win_go else [better]
    if choice.win:
        kept = words.KEPT_THE_WIN if len(choice.win) > 1 else words.SAME
        return [words.FOUND_A_WIN if choice.finds_a_win else kept]
    if choice.played == choice.best:
        return _agreement(choice)
    return [hint(choice.best, choice.view, cast), *_difference(choice)]


def _agreement(choice: Choice) -> list[Text]:
    said = words.SAME
    if choice.is_the_only_right_one:
        is_of_cards = choice.best.card and choice.second and choice.second.card
        said = words.ONLY_RIGHT_CARD if is_of_cards else words.ONLY_RIGHT_MOVE
    if choice.reasons:
        return [said]
    if choice.lead >= ALIKE:
        return [said, words.became(choice.chance, choice.lead, words.OTHERS_WORSE)]
    return [said, *(_alike(choice.view, choice.best, choice.second) or [words.ALL_ALIKE])]


def _difference(choice: Choice) -> list[Text]:
    cost = choice.cost
    if cost < ALIKE:
        return [words.AS_GOOD, *_alike(choice.view, choice.best, choice.played)]
    if cost >= choice.a_mistakes_cost:
        return [words.SHEDDING]
    is_a_slip = cost >= _SLIP * choice.a_mistakes_cost and not choice.is_excused
    return [words.became(choice.chance, cost, words.SLIP if is_a_slip else words.TASTE)]


def _alike(view: View, move: Action, other: Action | None) -> list[Text]:
    """Why there is nothing to choose between two moves, if that can be said."""
    one, two, rules = move.card, other.card if other else None, view.rules
    if not (one and two and one.is_number and two.is_number and one.colours == two.colours):
        return []
    if rules.exchange(one) or rules.exchange(two):
        return []
    return [words.SAME_COLOUR(card=card_name(one, rules), other=card_name(two, rules))]
