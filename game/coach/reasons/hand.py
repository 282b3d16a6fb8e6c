"""Reasons that lie in the seat's own cards."""

from dataclasses import replace

from game.rules.forecast import Forecast
from game.rules.state import same_number
from game.words.alone import reasons as words
from game.words.alone.reasons import Reason

from .runs import likely_win, longest_chain, runs_to_come
from .terms import FAR_FROM_OUT, Known, about_to_go_out, card_names, colour_name, is_yet_to_name


def goes_out(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if better.card and better.hand and (run := likely_win(better)) and not likely_win(worse):
        cards = words.listed(run, better.view.rules)
        return None if better.view.choice else Reason(words.LIKELY_WIN, better.next, cards=cards)
    return None


def avoids_a_trap(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not worse.card or worse.view.choice:
        return None
    if worse.backfires and not better.backfires:
        return Reason(words.BACKFIRES, card=card_names(worse, worse.card))
    if not worse.spends_its_finish or better.spends_its_finish:
        return None
    if better.card and better.card.is_wild:
        return Reason(words.WILD_FIRST)
    return Reason(words.SPENDS_THE_FINISH, card=card_names(worse, worse.card))


def suits_the_last_card(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    good, bad = better.colour, worse.colour
    is_last = better.hand == worse.hand and len(better.hand) == 1
    if good and bad and is_last and better.held(good) and not worse.held(bad):
        return Reason(words.LAST_COLOUR, colour=colour_name(good), other=colour_name(bad))
    return None


def lays_more(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    left, other = (len(line.hand) - len(line.run) for line in (better, worse))
    along = better.view.counts[better.seat] - 1 - left
    if better.card and along > 0 and left < other:
        return Reason(words.MORE_AT_ONCE, card=card_names(better, better.card), count=along)
    return None


def keeps_a_run(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if better.answerer == better.seat or not better.card or better.view.choice:
        return None
    if (runs := runs_to_come(better)) and len(runs) > len(runs_to_come(worse)):
        run = min(runs, key=len)  # it names the fewest colours, so a wild comes last
        return Reason(words.RUN_TO_COME, cards=words.listed(run, better.view.rules))
    return None


def keeps_a_wild(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    wild, spent = worse.card, better.card
    if not (wild and wild.is_wild):
        return None
    card = card_names(worse, wild)
    if spent and spent.is_wild:
        is_smaller = spent.amount < wild.amount and not spent.is_roulette
        smaller = Reason(words.SMALLER_WILD, card=card_names(better, spent), other=card)
        return smaller if is_smaller else None
    is_the_last_wild = len(worse.hand) < 4 and not any(each.is_wild for each in worse.hand)
    is_for_last = is_the_last_wild and worse.view.rules.may_finish(wild)
    return Reason(words.KEEP_THE_WILD if is_for_last else words.SAVE_THE_WILD, card=card)


def bluff(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view = better.view
    is_draw_four = worse.card and worse.card.can_bluff and worse.card != better.card
    can_be_challenged = is_draw_four and view.rules.draw_four == "challenge" and not view.owed
    if can_be_challenged and view.colour and worse.held(view.colour):
        return Reason(words.BLUFF, colour=colour_name(view.colour))
    return None


def chain(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    run, other, is_laid = longest_chain(better), longest_chain(worse), bool(better.view.choice)
    if len(run) > max(1, len(other)):
        said = words.GO_ON_WITH if is_laid else words.CHAIN
        return Reason(said, better.next, cards=card_names(better, *run[is_laid:]))
    if is_laid or not (worse.card and worse.answerer == worse.seat):
        return None
    if not worse.card.is_wild and worse.hand and not any(map(worse.fits, worse.hand)):
        return Reason(words.NOTHING_TO_FOLLOW, card=card_names(worse, worse.card))
    return None


def plays_a_pair(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    def has_twin(line: Forecast) -> bool:
        if not line.card or line.card.amount or line.card not in line.hand:
            return False
        return line.card in replace(line.view, top=line.card, window=True).twins()

    if better.card and has_twin(better) and not has_twin(worse):
        return Reason(words.PAIR, card=card_names(better, better.card))
    return None


def keeps_a_pair(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    pair, rules = worse.card, better.view.rules
    if not (pair and pair.is_number) or rules.jump_in == "off" or rules.exchange(pair):
        return None
    is_kept = better.hand.count(pair) == 2 and len(better.hand) < FAR_FROM_OUT
    return Reason(words.KEEP_THE_PAIR, card=card_names(worse, pair)) if is_kept else None


def saves_an_attack(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, spent = worse.view, worse.card
    if not (spent and worse.attacks and better.card) or spent.is_wild or better.card.amount:
        return None
    if better.attacks and not spent.amount:
        return None
    card, count = card_names(worse, spent), view.counts[worse.next]
    if spent.amount and view.rules.stacking != "off" and not any(c.amount for c in worse.hand):
        return Reason(words.KEEP_AN_ANSWER, card=card)
    if count >= FAR_FROM_OUT and about_to_go_out(worse) is None:
        return Reason(words.SAVE_THE_ATTACK, worse.next, card=card, count=count)
    return None


def keeps_its_colour(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not (better.card and worse.card and better.colour and worse.colour):
        return None
    held, other = better.held(better.colour), worse.held(worse.colour)
    if better.colour == worse.colour or held <= other or is_yet_to_name(worse):
        return None
    said = words.LONGER_COLOUR if other else words.OWN_COLOUR
    colours = {"colour": colour_name(better.colour), "other": colour_name(worse.colour)}
    return Reason(said, None, count=held, fewer=other, **colours)


def keeps_more_that_fits(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    spent, kept = better.card, worse.card
    if not (spent and kept and len(spent.colours) == len(kept.colours) == 1):
        return None
    if better.held(better.colour) and not worse.held(worse.colour):
        card, colour = card_names(worse, kept), colour_name(kept.colours[0])
        return Reason(words.ONLY_OF_ITS_COLOUR, card=card, colour=colour)
    is_spare = not same_number(spent).isdisjoint(better.hand)
    if is_spare and kept.is_number and same_number(kept).isdisjoint(worse.hand):
        return Reason(words.SPARE_NUMBER, card=card_names(better, spent), number=spent.face)
    return None


def sheds_a_card(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not better.card or better.card.is_wild or better.view.in_run:
        return None
    said = {"draw": words.NO_NEED_TO_DRAW, "pass": words.NO_NEED_TO_PASS}.get(worse.move.verb)
    return Reason(said, card=card_names(better, better.card)) if said else None
