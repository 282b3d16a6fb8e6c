"""A round as one audience plays it: its prompt, its cards and buttons, and its news."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.live import notices
from game.live.sight import Asking, FaceDown, Handover, Intent, Key, Looking, Sight, Stopped
from game.records import Settings
from game.rules import Action
from game.rules import events as ev
from game.rules.questions import pile_move, place_of, playable
from game.words import Cast, Joined, Text, phone_table
from game.words.common import CARDS, DONE
from game.words.names import COLOURS, card_name
from game.words.play import narrator, prompts, slow
from game.words.play import table as labels
from game.words.play.explanations import why_refused, why_taken
from game.words.play.prompts import KEY

from .offers import Proposal
from .screen import Alert, Mark, News, Offer, Prompt, Rank


class Assists(NamedTuple):
    mark_playable: bool
    prompt_jumps: bool
    prompt_shouts: bool


@dataclass(frozen=True, slots=True)
class RoundOffers:
    sight: Sight
    cast: Cast
    settings: Settings
    phones_seat: int | None  # None for the big screen

    def assists(self, seat: int) -> Assists:
        """The seat's own where it has one, and otherwise those of the settings."""
        own, usual, places = self.sight.handicaps[seat], self.settings, self.sight.places
        # A covered hand jumps from memory, which is hard enough against a phone without a prompt.
        has_an_edge = places[seat] == "phone" and "covered" in places
        return Assists(
            _either(own.mark_playable, usual.mark_playable),
            _either(own.prompt_jumps, usual.prompt_jumps and not has_an_edge),
            _either(own.prompt_shouts, usual.prompt_shouts),
        )

    def alerts(self, *, tells_twins: bool) -> Iterator[Alert]:
        sight = self.sight
        if sight.mover is not None or sight.choices:
            yield "turn"
        if tells_twins and self.phones_seat is not None and sight.may_jump(self.phones_seat):
            yield "twin"
        if sight.on_show is not None:
            yield "look-away"

    # Offers

    def proposals(self) -> Iterator[Proposal]:
        sight = self.sight
        if isinstance(sight.phase, Stopped) or self._is_stood_in:
            return
        for seat in self._still_in(
            sight.at_the_screen if self.phones_seat is None else [self.phones_seat]
        ):
            yield from self._race_keys(seat)
        for seat in self._still_in(sight.showing):
            yield from self._cards(seat)
            yield self._pile(seat)
        if sight.mover is not None and sight.view.can_challenge:
            yield self._move(Action(sight.mover, "challenge"), labels.CHALLENGE, "plain")
        yield from map(self._choice, sight.choices)
        if isinstance(sight.phase, Asking):
            yield self._key(
                "go-on", Key.CONFIRM, phone_table.GO_ON, "main" if self._is_phone else "unseen"
            )
        if self.phones_seat is None:
            yield from self._for_the_big_screen()

    @property
    def _is_phone(self) -> bool:
        return self.phones_seat is not None

    @property
    def _is_stood_in(self) -> bool:
        return self.phones_seat is not None and self.sight.places[self.phones_seat] is None

    def _still_in(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.sight.view.left]

    def _race_keys(self, seat: int) -> Iterator[Proposal]:
        sight, helps, rules = self.sight, self.assists(seat), self.sight.view.rules
        # A covered hand's key must not tell what it could do.
        is_seen = seat in sight.showing
        shouts = is_seen and Action(seat, "uno") in sight.view.legal
        catches = is_seen and sight.to_catch(seat) is not None
        is_lit = helps.prompt_shouts and (shouts or catches)
        label = labels.CATCH if is_lit and not (shouts or self._is_phone) else labels.UNO
        rank: Rank = "unseen" if rules.uno == "auto" else "race"
        offer = Offer("uno", label, rank, seat, mark="fits" if is_lit else "none")
        yield Proposal(offer, Intent(seat, Key.UNO, sight.card))
        if rules.jump_in == "off":
            return
        mark: Mark = "fits" if helps.prompt_jumps and sight.may_jump(seat) else "none"
        offer = Offer("jump", labels.JUMP, "race", seat, mark=mark)
        if bench := sight.benches[seat]:
            offer = Offer("jump", labels.benched(bench), "race", seat, mark="unfit")
        yield Proposal(offer, Intent(seat, Key.JUMP, sight.card))

    def _cards(self, seat: int) -> Iterator[Proposal]:
        """Any of them can be pressed, whatever its mark: a refusal says why it does not fit."""
        sight, helps = self.sight, self.assists(seat)
        twins = sight.twins(seat) if helps.prompt_jumps else frozenset()
        is_marked = helps.mark_playable and (seat == sight.mover or bool(twins))
        is_marked |= sight.view.in_run and seat == sight.mover  # the table knows that one fits
        fitting = playable(sight.view, seat)
        for card in sight.view.hands[seat]:
            mark: Mark = "none" if not is_marked else "fits" if card in fitting else "unfit"
            move, name = Action(seat, "play", card), card_name(card, sight.view.rules)
            offer = Offer("play", name, "card", seat, move, "twin" if card in twins else mark)
            yield Proposal(offer, Intent(seat, move, sight.card))

    def _pile(self, seat: int) -> Proposal:
        view, marks = self.sight.view, self.assists(seat).mark_playable
        move = pile_move(view, seat)
        # Without the marks, a missing Draw button would tell that something fits.
        is_shown = move in view.legal or (move.verb == "draw" and not marks)
        rank: Rank = "main" if view.in_run or (marks and not playable(view, seat)) else "plain"
        rank = rank if is_shown and seat == self.sight.mover else "unseen"
        return self._move(
            move, DONE if view.in_run else labels.PILE[move.verb](count=view.owed), rank
        )

    def _choice(self, move: Action) -> Proposal:
        if move.colour:
            return self._move(move, COLOURS[move.colour], "choice")
        target = move.target or 0
        held = CARDS(count=self.sight.view.counts[target])
        return self._move(move, self.cast.names[target], "choice", held)

    def _move(self, move: Action, label: Text, rank: Rank, note: Text = "") -> Proposal:
        offer = Offer(move.verb, label, rank, move.seat, move, note=note)
        return Proposal(offer, Intent(move.seat, move, self.sight.card), self.sight.moves)

    def _for_the_big_screen(self) -> Iterator[Proposal]:
        sight = self.sight
        if isinstance(sight.phase, Handover):
            yield self._key("lift", Key.OPEN)
        if isinstance(sight.phase, Looking):
            yield self._key("go-on", Key.CONFIRM)
        if sight.may_hurry:
            yield self._key("hurry", Key.HURRY)
        for seat in self._still_in(sight.seats_with("covered")) if sight.may_look else ():
            rank: Rank = "plain" if (seat,) == sight.looks[:1] else "unseen"
            offer = Offer("look", labels.LOOK(name=self.cast.names[seat]), rank, seat)
            yield Proposal(offer, Intent(seat, Key.LOOK, None))

    def _key(self, name: str, key: Key, label: Text = "", rank: Rank = "unseen") -> Proposal:
        intent, sight = Intent(self.phones_seat, key, None), self.sight
        return Proposal(Offer(name, label, rank), intent, (sight.phase, sight.moves))

    # The prompt

    def prompt(self) -> Prompt | None:
        sight, view, cast = self.sight, self.sight.view, self.cast
        if isinstance(sight.phase, Stopped) or view.winner is not None:
            return None
        if self._is_stood_in:
            return Prompt(slow.TAP_TO_RETURN)
        for seat in sight.seats_with("open") if self.phones_seat is None else [self.phones_seat]:
            if race := self._race_prompt(seat):
                return race
        if isinstance(sight.phase, Asking):
            text = phone_table.ANYONE if self._is_phone else prompts.ANYONE
            return Prompt(text, "go-on", "urgent")
        if self.phones_seat is None and (covered := self._cover_prompt()):
            return covered
        if sight.choices:
            return self._turn_prompt(prompts.for_a_choice(sight.choices[0], view.top))
        if sight.mover is not None:
            marks = self.assists(sight.mover).mark_playable
            return self._turn_prompt(prompts.for_the_turn(view, tells_what_fits=marks))
        if cast.you in view.knocked_out:
            return Prompt(prompts.KNOCKED_OUT, tone="bad")
        if cast.you is not None and (place := place_of(view, cast.you)):
            return Prompt(prompts.WATCHING(place=place), tone="good")
        return None if self._is_phone else self._idle_prompt()

    def _turn_prompt(self, text: Text) -> Prompt:
        """A phone has a heading for whose turn it is."""
        seat = self.sight.choices[0].seat if self.sight.choices else self.sight.view.turn
        whose = phone_table.TURN.you if seat == self.cast.you else self.cast.names[seat]
        return Prompt(text if self._is_phone else Joined(": ", (whose, text)))

    def _race_prompt(self, seat: int) -> Prompt | None:
        """Where several share the line, it helps only a seat whose handicap asks for that."""
        sight, view, names = self.sight, self.sight.view, self.cast.names
        is_shared = self.phones_seat is None and sight.alone is None
        helps = sight.handicaps[seat] if is_shared else self.assists(seat)
        say = prompts.RACES["phone" if self._is_phone else "shared" if is_shared else "alone"]
        offer = "uno"
        if helps.prompt_shouts and view.counts[seat] == 1 and Action(seat, "uno") in view.legal:
            text = say.shout(name=names[seat], key=KEY)
        elif helps.prompt_jumps and sight.may_jump(seat):
            cuts_in = None if is_shared else prompts.cutting_in(view, seat, self.cast)
            offer, text = "jump", cuts_in or say.jump(name=names[seat], key=KEY)
        elif helps.prompt_shouts and (target := sight.to_catch(seat)) is not None:
            text = say.catch(
                name=names[seat if is_shared else target], target=names[target], key=KEY
            )
        else:
            return None
        return Prompt(text, offer, "urgent", seat)

    def _cover_prompt(self) -> Prompt | None:
        match self.sight.phase:
            case Handover(seat, to_play):
                asks = prompts.OPEN_TO_PLAY if to_play else prompts.OPEN_TO_LOOK
                return Prompt(asks(name=self.cast.names[seat], key=KEY), "lift")
            case Looking(seat):
                return Prompt(prompts.END_LOOK(name=self.cast.names[seat], key=KEY), "go-on")
            case FaceDown():
                return Prompt(prompts.LOOK_BACK, tone="urgent")
        return None

    def _idle_prompt(self) -> Prompt | None:
        sight, view = self.sight, self.sight.view
        if self.cast.you is not None and sight.places[self.cast.you] is None:
            return Prompt(slow.ANY_KEY_TO_RETURN)
        if sight.usual_places[view.turn] in ("open", "covered") and not sight.places[view.turn]:
            says = slow.KEY_TO_RETURN(name=self.cast.names[view.turn], key=KEY)
            return Prompt(says, "uno", seat=view.turn)
        if sight.hold and "covered" in sight.places:
            says = prompts.NEXT_UP_AFTER_A_RACE if view.twins() else prompts.NEXT_UP
            return Prompt(says(name=self.cast.names[view.turn]))
        if sight.may_hurry and sight.places[view.turn] is None and not sight.looks:
            return Prompt(prompts.HURRY, "hurry", "quiet")
        return None

    # News

    def news(self, notice: notices.Notice) -> News:
        if answer := self._answer(notice):
            return News("answer", answer, notice)
        return News("event", self._line(notice) or "", notice)

    def _line(self, notice: notices.Notice) -> Text | None:
        rules = self.sight.view.rules
        match notice:
            case notices.Cue(event, by_bot=True):
                return narrator.line(event, slow.credited(self.cast, event, by_bot=True), rules)
            case notices.TimedOut(seat):
                return self.cast.about(seat, slow.TIMED_OUT)
            case notices.Cue(ev.Opened() as opened):
                return narrator.opening(opened, self.cast, rules)
            case notices.Cue(ev.Won(seat)):
                return self.cast.about(seat, narrator.WON_ROUND)
            case notices.Cue(ev.Drew(seat, _, cards, cause)) if (
                cards and cause != "deal" and seat == self.phones_seat
            ):
                return narrator.own_draw(cards, rules)
            case notices.Cue(event):
                return narrator.line(event, self.cast, rules)
            case notices.Looked(seat):
                return labels.LOOKED(name=self.cast.names[seat])
        return None

    def _answer(self, notice: notices.Notice) -> Text | None:
        view, cast = self.sight.view, self.cast
        match notice:
            case notices.Refused(seat, refusal, card):
                return prompts.addressed(seat, why_refused(refusal, card, view), cast)
            case notices.MustTake(seat, card, owed):
                return prompts.addressed(seat, why_taken(card, owed, view.rules), cast)
            case notices.TooSlow(_, margin):
                return labels.too_slow(margin)
            case notices.Benched(seat) if self.phones_seat in (None, seat):
                return prompts.addressed(seat, prompts.BENCHED, cast)
            case notices.NotYet(_, "grace") if self._is_phone:
                return phone_table.CATCHING
            case notices.NotYet(_, why):
                return labels.NOT_YET[why]
        return None


def _either(own: bool | None, usual: bool) -> bool:
    return usual if own is None else own
