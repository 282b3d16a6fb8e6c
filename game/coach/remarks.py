"""What the coach says of one choice: a verdict, then why, and then any bad luck."""

from game.rules import Action, View
from game.words import Cast, Joined, Text
from game.words.alone import review as words
from game.words.names import COLOURS_IN_A_SENTENCE, card_name
from game.words.play.prompts import hint

from .appraisal import ALIKE, Choice


def remarks(choice: Choice, cast: Cast) -> list[Text]:
    """The first is a heading."""
    reasons = [reason.text(cast) for reason in choice.reasons[: 1 if choice.fall else None]]
    fall = [Joined(" ", tuple(each.text(cast) for each in choice.fall))] if choice.fall else []
    if choice.lets_a_win_go:
        return [words.LET_GO, words.better(choice.best, choice.view, cast), *reasons]
    if choice.win:
        kept = words.KEPT_THE_WIN if len(choice.win) > 1 else words.SAME
        return [words.FOUND_A_WIN if choice.finds_a_win else kept, *reasons, *fall]
    if choice.played == choice.best:
        return [*_agreement(choice, reasons), *fall]
    names = [words.THEN_NAME(colour=COLOURS_IN_A_SENTENCE[choice.names])] if choice.names else []
    if choice.is_mistake:
        return [Joined(" ", (words.better(choice.best, choice.view, cast), *names)), *reasons]
    experts = hint(choice.best, choice.view, cast)
    if choice.cost < ALIKE:
        return [experts, *names, words.AS_GOOD, *_for_and_against(choice, cast), *fall]
    said = words.SLIP if choice.is_faulty else words.TASTE
    if choice.cost >= choice.a_mistakes_cost:
        return [experts, words.SHEDDING, *reasons[:1], *fall]
    return [experts, *names, words.became(choice.chance, choice.cost, said), *reasons, *fall]


def _agreement(choice: Choice, reasons: list[Text]) -> list[Text]:
    if choice.lead < ALIKE:
        alike = _alike(choice.view, choice.best, choice.second)
        return [words.SAME, *(reasons[:1] or alike or [words.ALL_ALIKE])]
    said = words.SAME
    if choice.is_the_only_right_one:
        is_of_cards = choice.best.card and choice.second and choice.second.card
        said = words.ONLY_RIGHT_CARD if is_of_cards else words.ONLY_RIGHT_MOVE
    return [said, *(reasons or [words.became(choice.chance, choice.lead, words.OTHERS_WORSE)])]


def _for_and_against(choice: Choice, cast: Cast) -> list[Text]:
    sides = (words.FOR_THE_EXPERTS, choice.reasons), (words.FOR_YOURS, choice.merits)
    said: list[Text] = [Joined(": ", (side, why[0].text(cast))) for side, why in sides if why]
    alike = _alike(choice.view, choice.best, choice.played)
    return alike or said[-1 if choice.fall else 0 :]


def _alike(view: View, move: Action, other: Action | None) -> list[Text]:
    """Why there is nothing to choose between two moves, if that can be said."""
    one, two, rules = move.card, other.card if other else None, view.rules
    if not (one and two and one.is_number and two.is_number and one.colours == two.colours):
        return []
    if rules.exchange(one) or rules.exchange(two):
        return []
    return [words.SAME_COLOUR(card=card_name(one, rules), other=card_name(two, rules))]
