"""Why one move beats another. Each reason checks all that its sentence claims."""

from collections.abc import Callable, Sequence

from game.coach import Work
from game.rules.forecast import Forecast
from game.words.alone.reasons import Reason

from . import hand, rivals
from .terms import Known

Check = Callable[[Forecast, Forecast, Known], Reason | None]  # of a better move and a worse

_MOST = 2
_MOST_COMPARED = 4  # other moves
# In the order of their weight. One that settles the matter stands alone.
_DECISIVE: tuple[Check, ...] = (
    hand.goes_out,
    rivals.gives_a_way_out,
    rivals.exchange,
    rivals.debt,
    hand.avoids_a_trap,
    rivals.minds_the_partner,
    hand.suits_the_last_card,
)
_TELLING: tuple[Check, ...] = (
    rivals.stops_a_rival,
    rivals.reads_a_threat,
    rivals.looks_for_an_attack,
    hand.lays_more,
    hand.keeps_a_run,
    hand.keeps_a_wild,
    hand.bluff,
    hand.chain,
    hand.plays_a_pair,
    hand.keeps_a_pair,
    rivals.reads_a_rival,
    rivals.reads_a_number,
    rivals.turns_to_a_longer_hand,
    hand.saves_an_attack,
    hand.keeps_its_colour,
    hand.keeps_more_that_fits,
    rivals.minds_the_trades,
)
# The others speak of a hand that would not be kept.
_ABOUT_TRADES_TOO = (*_DECISIVE, rivals.stops_a_rival, rivals.minds_the_trades)
# These take the colour for that of the card, which the rest of a run may change.
_ABOUT_THE_COLOUR = (
    *(rivals.gives_a_way_out, rivals.reads_a_threat, rivals.reads_a_rival),
    *(hand.suits_the_last_card, hand.keeps_its_colour, hand.keeps_more_that_fits),
)
_SLOW = (hand.goes_out, hand.keeps_a_run, hand.chain)


def reasons_for(better: Forecast, others: Sequence[Forecast], known: Known) -> Work[list[Reason]]:
    """Why it beats one or another of `others`, which come best first. The weightiest is first."""
    found: list[Reason] = []
    for check in (*_DECISIVE, *_TELLING):
        for worse in others[:_MOST_COMPARED]:
            is_kept = better.giver is None and worse.giver is None
            if check in _ABOUT_THE_COLOUR and (better.run or worse.run):
                continue
            if check in _SLOW:
                yield
            if (is_kept or check in _ABOUT_TRADES_TOO) and (reason := check(better, worse, known)):
                found.append(reason)
                break
        if found and (check in _DECISIVE or len(found) == _MOST):
            break
    # That a card is better played than not is worth saying only where no other card could be.
    if not found and len(others) == 1 and (plain := hand.sheds_a_card(better, others[0], known)):
        found.append(plain)
    return found
