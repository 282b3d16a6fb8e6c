"""Whole evenings, whatever anybody presses: nobody is stuck, totals add up, and no hand leaks."""

import gc
from random import Random
from types import FunctionType, ModuleType

from game.live.notices import Cue
from game.live.round import LiveRound
from game.live.sight import SCREEN
from game.records import load
from game.room.screen import Finale, Left, Lobby, Paused, Playing, Scores
from game.room.setup import LobbyKind, Opening
from game.rules import PRESETS, Match, Round
from game.rules.events import Challenged, Drew
from game.seats.line_up import Keys, LineUp, Seat
from tests.room.party import ALL_FIVE, PEOPLE, Party
from tests.samples import each_seed

PHONES = "abcde"
MANY = ("seat", "handicap", "switch", "manners")


def reachable(root):
    seen, todo = {}, [root]
    while todo:
        each = todo.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen[id(each)] = each
            todo += gc.get_referents(each)
    return seen.values()


class AnyEvening:
    def __init__(self, seed):
        self.party, self.dice = Party(seed), Random(seed)
        preset = list(PRESETS)[seed % len(PRESETS)]
        house = dict(each for each in ALL_FIVE.items() if self.dice.random() < 0.4)
        rules = PRESETS[preset].changed({"hand_size": 3, "length": "rounds", "target": 3} | house)
        self.party.room.open_lobby(
            LineUp("Ours", rules, (Seat("Fox", "easy"),)), LobbyKind.NEW, Opening()
        )
        self.party.join("Mum", "a").join("Dad", "b").press(SCREEN, "add-person", given=Keys(1))
        self.gone = []  # offers that each audience was once shown
        self.meanings = {}
        if self.dice.random() < 0.5:
            self.party.press(SCREEN, "deal")

    def go_on(self):
        """One thing happens, and then all that must always hold is checked."""
        things = [self.a_phone_joins, self.a_phone_comes_or_goes, self.time_passes]
        things += [self.people_press_anything] * 3 + [self.people_play]
        if self.gone:
            things.append(self.a_late_press_changes_nothing)
        if self.actions() and not self.party.match.is_over:
            things.append(self.the_game_is_killed_and_continued)
        self.dice.choice(things)()
        self.check()

    def check(self):
        self.no_hand_leaks()
        self.a_screen_leads_to_no_round()
        self.an_id_keeps_its_meaning_and_a_phone_has_one_seat()
        self.totals_add_up()

    def a_phone_joins(self):
        self.party.join(self.dice.choice(PEOPLE[:4]), self.dice.choice(PHONES))

    def a_phone_comes_or_goes(self):
        phone, what = self.dice.choice(PHONES), self.dice.choice(["sleeps", "wakes", "goes"])
        room = self.party.room
        if phone not in self.party.phones:
            room.arrive(phone)
        elif what == "goes":
            room.depart(phone)
        else:
            room.doze(phone, is_asleep=what == "sleeps")

    def people_press_anything(self):
        for _ in range(self.dice.randint(3, 12)):
            audience = self.dice.choice([SCREEN, SCREEN, *self.party.phones])
            offers = [each for each in self.party.screen(audience).offers if self.goes_on(each)]
            if offers:  # by name first, or the many offers of a seat's page would crowd out Deal
                name = self.dice.choice(
                    [each.name for each in offers if each.rank not in MANY] * 3
                    + ["handicap", "place", "stand-in", "remove", "host", "switch", "manners"]
                )
                offer = self.dice.choice([each for each in offers if each.name == name] or offers)
                self.party.submit(audience, offer, self.given(offer))
                self.gone.append((audience, offer))
                self.no_hand_leaks()

    def goes_on(self, offer):
        """Only the big screen's leaving is left out, and a longer match."""
        leaves = offer.name == "leave"
        backs_out = offer.name == "back" and self.party.screen().scorecard is None
        return not (leaves or backs_out or offer.name in ("length", "game", "option"))

    def given(self, offer):
        return {
            "step": self.dice.choice((1, -1)),
            "name": self.dice.choice(PEOPLE),
            "keys": Keys(self.dice.randint(1, 10)),
        }.get(offer.asks)

    def a_late_press_changes_nothing(self):
        audience, offer = self.dice.choice(self.gone)
        if audience in (SCREEN, *self.party.phones) and offer.name not in ("jump", "uno"):
            before = self.party.screen(audience)
            if offer.id not in [each.id for each in before.offers]:
                played = self.actions()
                self.party.submit(audience, offer, 1)
                assert (self.party.screen(audience), self.actions()) == (before, played)

    def actions(self):
        return self.party.screen().scorecard and len(self.party.match.round.steps)

    def people_play(self):
        self.back_to_the_table()
        for _ in range(self.dice.randint(1, 25)):
            self.party.play_on(self.dice)
            self.no_hand_leaks()

    def time_passes(self):
        self.party.room.watch(is_watched=self.dice.random() < 0.5)
        self.party.wait(1000 * self.dice.choice([1, 9, 50]), 1000)

    def the_game_is_killed_and_continued(self):
        match, party = self.party.match, self.party
        was_in_a_round, line_up, totals = not match.round.result, match.line_up, party.totals()
        hands = [list(hand) for hand in match.live._game.hands]
        party.kill_and_continue()
        self.gone, self.meanings = [], {}
        staying = {seat.name for seat in line_up.seats if not seat.is_leaving} - {"You"}
        assert all(party.totals()[name] == totals[name] for name in staying)
        if was_in_a_round:
            assert (party.match.line_up, party.match.live._game.hands) == (line_up, hands)

    def no_hand_leaks(self):
        party = self.party
        for audience in (SCREEN, *party.phones):
            screen, news = party.screen(audience), party.room.take_news(audience)
            if screen.round is None:
                assert not any(each.move for each in screen.offers) and not any(
                    each.notice for each in news
                )
                continue
            seats, view = party.match.round.last_line_up.seats, screen.round.sight.view
            own = {
                index
                for index, seat in enumerate(seats)
                if (seat.played_by == "human" or seat.phone == audience)
                and (seat.phone == audience if seat.place == "phone" else audience is SCREEN)
            }
            assert view.winner is not None or view.hands.keys() <= own
            assert {each.move.seat for each in screen.offers if each.move} <= own
            for event in (each.notice.event for each in news if isinstance(each.notice, Cue)):
                has_cards = getattr(event, "cards", None) or getattr(event, "hand", None)
                assert not (isinstance(event, Drew | Challenged) and has_cards) or event.seat in own

    def a_screen_leads_to_no_round(self):
        assert not any(
            isinstance(each, Round | LiveRound | Match) for each in reachable(self.party.screen())
        )

    def an_id_keeps_its_meaning_and_a_phone_has_one_seat(self):
        for audience in (SCREEN, *self.party.phones):
            for offer in self.party.screen(audience).offers:
                meaning = audience, offer.name, offer.move
                assert self.meanings.setdefault(offer.id, meaning) == meaning
        line_up = self.party.room._evening.admissions.line_up
        phones = [seat.phone for seat in (*line_up.seats, *line_up.waiting) if seat.phone]
        assert len(phones) == len(set(phones))

    def totals_add_up(self):
        if not (card := self.party.screen().scorecard):
            return
        for total, scores in zip(card.totals, card.sheet, strict=True):
            played = [each for each in scores if each]
            start = played[0].total - played[0].points if played else total
            assert total == start + sum(each.points for each in played)
            assert start == 0 or not scores[0]

    def back_to_the_table(self):
        """By the big screen alone, from any stage."""
        party = self.party
        party.room.watch(is_watched=True)
        if isinstance(party.say_no().screen().stage, Lobby):
            party.press(SCREEN, "deal").say_no()
        if isinstance(party.screen().stage, Lobby) and party.screen().scorecard:
            party.press(SCREEN, "back")
        elif isinstance(party.screen().stage, Lobby):
            for index in sorted(party.screen().stage.unscanned, reverse=True):
                party.press(SCREEN, "remove", seat=index)
            if party.screen().line_up.rules.teams:
                party.press(SCREEN, "Partners")
            party.press(SCREEN, "add-person", "add-person", given=Keys(9)).press(SCREEN, "deal")
        stage = party.screen().stage
        assert isinstance(stage, Playing | Paused | Scores | Finale), stage
        if not isinstance(stage, Playing):
            party.submit(SCREEN, party.screen().ranked("main")[0])

    def finish(self):
        """From wherever it has got to, the round can be played out, and the match ended."""
        party = self.party
        self.back_to_the_table()
        self.back_to_the_table()  # the first may have led to the finale
        for index, seat in enumerate(party.match.line_up.seats):
            if seat.place == "phone" and not (seat.phone in party.phones or seat.stand_in):
                party.press(SCREEN, "pause", "change").press(
                    SCREEN, "stand-in", seat=index, given=1
                )
                party.press(SCREEN, "deal", "resume")
        party.finish_round(self.dice).press(SCREEN, "next")
        if isinstance(party.screen().stage, Playing):
            party.press(SCREEN, "pause", "end", "End the match")
        record = load(party.screen().stage.path)
        assert record.ended and record.match().totals == party.screen().scorecard.totals
        assert isinstance(party.press(SCREEN, "leave").screen().stage, Left)


@each_seed(8, of=22)
def test_any_evening(seed):
    evening = AnyEvening(seed)
    evening.check()
    for _ in range(25):
        evening.go_on()
    evening.finish()
