"""Says a round in one phone's language, in the shapes that the page draws."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.live.sight import FaceDown, Stopped
from game.room.screen import Offer, RoundInSight, Screen
from game.rules import Card, Rules
from game.rules.questions import danger, debtors, place_of
from game.seats.line_up import faces_of
from game.words import Joined, Language, Text
from game.words import phone_table as words
from game.words.common import CARDS, PTS
from game.words.names import COLOURS_IN_A_SENTENCE, card_name
from game.words.play import narrator
from game.words.play.introductions import explain, introductions
from game.words.play.match import PAUSED
from game.words.play.table import PLACE, UNO

from .messages import (
    CardNote,
    Command,
    Face,
    MoveButton,
    NewsLine,
    Peril,
    Portrait,
    RaceKey,
    ReactionButton,
    Request,
    SeatRow,
    Sheet,
    Shown,
    Table,
)
from .sheets import portrait


class _Standing(NamedTuple):
    held: int
    place: int | None
    peril: Peril

    @property
    def text(self) -> Text:
        if self.place:
            return PLACE(place=self.place)
        if self.peril == "none":
            return CARDS(count=self.held)
        return words.NEAR_THE_LIMIT(held=self.held) if self.peril == "danger" else words.KNOCKED_OUT


@dataclass(frozen=True, slots=True)
class TableInWords:
    screen: Screen
    round: RoundInSight
    seat: int
    language: Language

    def message(
        self,
        question: Text,
        commands: tuple[Command, ...],
        sheets: tuple[Sheet, ...],
        face: Portrait | None,
        request: Request | None,
    ) -> Table:
        screen, sight, cast, say = self.screen, self.round.sight, self.round.cast, self.language.say
        view, total = sight.view, screen.scorecard.totals[self.seat] if screen.scorecard else 0
        is_own_run, own = view.in_run and view.turn == self.seat, self._standing(self.seat).text
        faces = _portraits(tuple(each.face or each.name for each in self.round.line_up.seats))
        shout = (UNO,) * (self.seat in view.called)
        prompt = screen.prompt.text if screen.prompt else self._debt()
        if is_own_run and screen.prompt and screen.prompt.tone == "plain":
            prompt = ""  # the heading says it
        return Table(
            name=say(cast.names[self.seat]),
            summary=say(Joined(" · ", (own, *shout, PTS(count=total)))),
            card=sight.card,
            hand=self._hand(),
            top=None if isinstance(sight.phase, FaceDown) else self._face(view.top),
            colour=view.colour,
            turn=say(
                words.ANOTHER(number=view.top.face)
                if is_own_run
                else cast.about(view.turn, words.TURN)
            ),
            place=place_of(view, self.seat),
            peril=self._peril(self.seat),
            on_turn=sight.mover is not None or bool(sight.choices),
            needs=say(words.LAY_OR_KEEP if is_own_run else words.needs(view) or ""),
            owed=view.owed,
            seats=tuple(map(self._seat, range(view.seats), faces)),
            direction=1 if view.direction > 0 else -1,
            prompt=say(prompt),
            news=tuple(
                NewsLine(say(text), tone, None if by is None else faces[by])
                for text, by, tone in screen.news
            ),
            banner=say(question or self._banner()),
            moves=tuple(self._button(each) for each in screen.ranked("main", "plain") if each.move),
            choices=tuple(map(self._button, screen.ranked("choice"))),
            shown=self._shown(),
            introductions=tuple(self._introductions()),
            jump=self._key("jump"),
            uno=self._key("uno"),
            reactions=tuple(
                ReactionButton(each.id, say(each.label), each.mark != "unfit")
                for each in screen.ranked("reaction")
            ),
            state=self._state(),
            commands=commands,
            sheets=sheets,
            portrait=face,
            request=request,
        )

    def _face(self, card: Card) -> Face:
        view = self.round.sight.view
        return _face(card, view.rules, len(view.seats_in), self.language)

    def _hand(self) -> tuple[Face, ...]:
        """In a pause the cards are there, and none is on offer."""
        offers = {each.move.card: each for each in self.screen.ranked("card") if each.move}
        faces, new = [], list(self.screen.new_cards)
        for card in self.round.sight.view.hands[self.seat]:
            face, offer = self._face(card), offers.get(card)
            if card in new:
                new.remove(card)
                face = replace(face, is_new=True)
            faces.append(replace(face, mark=offer.mark, offer=offer.id) if offer else face)
        return tuple(faces)

    def _introductions(self) -> Iterable[CardNote]:
        view = self.round.sight.view
        for each in introductions((view.top, *view.hands[self.seat]), view):
            left, right = (
                tuple(card.name if card else "" for card in fan) for fan in (each.left, each.right)
            )
            yield CardNote(each.face, left, each.arrow, right, self.language.say(each.text))

    def _shown(self) -> Shown | None:
        if not (challenge := self.round.sight.challenged):
            return None
        verdict = self.language.say(narrator.verdict(challenge, self.round.cast))
        return Shown(verdict, tuple(map(self._face, challenge.hand or ())))

    def _button(self, offer: Offer) -> MoveButton:
        say, colour = self.language.say, offer.move.colour if offer.move else None
        return MoveButton(offer.id, say(offer.label), say(offer.note), offer.rank == "main", colour)

    def _key(self, name: str) -> RaceKey:
        """It stays in its place through a pause."""
        sight, offer = self.round.sight, self.screen.offer(name)
        rules = sight.view.rules
        is_off = rules.jump_in == "off" if name == "jump" else rules.uno == "auto"
        if is_off or self.seat in sight.view.left or not sight.places[self.seat]:
            return RaceKey("absent")
        if offer is None:
            return RaceKey("ready")
        return RaceKey(
            "benched" if offer.mark == "unfit" else "lit" if offer.mark == "fits" else "ready",
            offer.id,
        )

    def _seat(self, seat: int, face: Portrait) -> SeatRow:
        view = self.round.sight.view
        row = _seat_row(
            self.round.cast.names[seat],
            self._standing(seat),
            self.language,
            has_shouted=seat in view.called,
            is_away=seat in self.screen.away,
        )
        return replace(row, on_turn=seat == view.turn, is_you=seat == self.seat, portrait=face)

    def _standing(self, seat: int) -> _Standing:
        view = self.round.sight.view
        return _Standing(view.counts[seat], place_of(view, seat), self._peril(seat))

    def _peril(self, seat: int) -> Peril:
        view = self.round.sight.view
        if seat in view.knocked_out:
            return "knocked-out"
        return "danger" if danger(view, seat, view.counts[seat]) else "none"

    def _debt(self) -> Text:
        view = self.round.sight.view
        if not (owing := debtors(view)):
            return ""
        if len(owing) > 1 and self.seat not in owing:
            return words.OTHERS_OWE(count=view.owed)
        debtor = self.seat if self.seat in owing else owing[0]
        return self.round.cast.about(debtor, words.OWES, count=view.owed)

    def _banner(self) -> Text:
        sight = self.round.sight
        if isinstance(sight.phase, Stopped):
            return self.screen.note or PAUSED
        return (
            ""
            if sight.on_show is None
            else words.LOOK_AWAY(name=self.round.cast.names[sight.on_show])
        )

    def _state(self) -> str:
        sight, view, cast = self.round.sight, self.round.sight.view, self.round.cast
        top = words.TOP_CARD(card=card_name(view.top, view.rules))
        said: list[Text] = [words.FACE_DOWN if isinstance(sight.phase, FaceDown) else top]
        if view.colour and view.top.colours != (view.colour,):
            said.append(words.COLOUR_IN_FORCE(colour=COLOURS_IN_A_SENTENCE[view.colour]))
        said += [cast.about(view.turn, words.TO_PLAY)]
        said += [cast.about(view.after(view.turn), words.NEXT_UP)]
        for seat in view.seats_in:
            name = None if seat == self.seat else cast.names[seat]
            said.append(_holds(name, view.counts[seat], self.language))
        said.append(self._debt())
        return self.language.customs.space.join(map(self.language.say, filter(None, said)))


# Most of a screen is the same on every phone, and from one move to the next.


@lru_cache(maxsize=1)
def _portraits(wishes: tuple[str, ...]) -> tuple[Portrait, ...]:
    return tuple(portrait(animal, seat) for seat, animal in enumerate(faces_of(*wishes)))


@lru_cache(maxsize=256)
def _seat_row(
    name: Text, standing: _Standing, language: Language, *, has_shouted: bool, is_away: bool
) -> SeatRow:
    facts = (standing.text, *[words.HAS_SHOUTED] * has_shouted, *[words.AWAY] * is_away)
    return SeatRow(
        language.say(name),
        standing.held,
        language.say(Joined(", ", facts)),
        away=is_away,
        place=standing.place,
        peril=standing.peril,
        has_shouted=has_shouted,
    )


@lru_cache(maxsize=256)
def _holds(name: Text | None, count: int, language: Language) -> str:
    """Without a name, of the reader."""
    says = words.HOLDS.you if name is None else words.HOLDS.other
    return language.say(says(name=name or "", count=count))


@lru_cache(maxsize=512)
def _face(card: Card, rules: Rules, seats: int, language: Language) -> Face:
    name, about = card_name(card, rules), explain(card, rules, seats)
    return Face(card.name, language.say(name), about=language.say(about))
