"""A round's end and the finale, as one phone shows them."""

from dataclasses import dataclass
from typing import Literal

from game.room.screen import Finale, Scores, Screen
from game.rules.scoring import leaders, ranked_sides, side_of
from game.seats.line_up import likeness
from game.seats.totals import Scorecard
from game.words import Language, Text
from game.words.common import NUMBER, ROUND_NUMBER, dotted, goal
from game.words.names import YOU, card_name
from game.words.play import scores as words
from game.words.play.table import KNOCKED_OUT

from .messages import Face, Portrait, Prize, ResultRow, Results, Sitter
from .sheets import portrait

_MOST_SITTERS = 3


def results(screen: Screen, stage: Scores | Finale, language: Language) -> Results:
    """Without the buttons and the menu."""
    assert screen.scorecard and screen.seat is not None
    said = _ResultsInWords(screen, screen.scorecard, screen.seat, language)
    if isinstance(stage, Finale):
        return said.finale(stage)
    return said.drum_roll(stage) if stage.is_last else said.round(stage)


@dataclass(frozen=True, slots=True)
class _ResultsInWords:
    screen: Screen
    card: Scorecard
    own: int
    language: Language

    def round(self, stage: Scores) -> Results:
        card, say, points = self.card, self.language.say, self.card.results[-1].points
        before = [total - gain for total, gain in zip(card.totals, points, strict=True)]
        order = [seat for side in card.sides for seat in side]
        old_order = [seat for side in ranked_sides(card.rules, before) for seat in side]
        payee = stage.view.winner if card.rules.scoring == "winner" else None
        rows = (
            self._row(
                stage,
                seat,
                total=say(NUMBER(number=card.totals[seat])),
                before=say(NUMBER(number=before[seat])),
                was=old_order.index(seat),
                gain=f"+{points[seat]}" if points[seat] else "",
                pays=None
                if seat in card.winners
                else order.index(seat if payee is None else payee),
            )
            for seat in order
        )
        ahead, lead = leaders(card.rules, card.totals), goal(card.rules)
        if card.is_tied:
            lead = words.TIE_PLAYS_ON
        elif ahead == card.sides[0] and ahead != leaders(card.rules, before) and any(before):
            lead = words.TAKES_THE_LEAD.of(self._names(ahead))
        caption = dotted(ROUND_NUMBER(number=stage.finished.number), lead)
        return self._results(words.WON_ROUND.of(self._names(card.winners)), caption, tuple(rows))

    def drum_roll(self, stage: Scores) -> Results:
        """The hands, in the order of the seats."""
        say, seats = self.language.say, range(stage.view.seats)
        rows = tuple(self._row(stage, seat, total="?", was=seat) for seat in seats)
        caption = ROUND_NUMBER(number=stage.finished.number)
        return Results(self._name(self.own), say(words.DRUM_ROLL), say(caption), rows)

    def finale(self, stage: Finale) -> Results:
        card, say = self.card, self.language.say
        rows = tuple(
            ResultRow(
                self._name(seat),
                self._portrait(seat),
                say(NUMBER(number=card.totals[seat])),
                place=card.place(side) if card.winners else None,
                is_you=seat == self.own,
            )
            for side in card.sides
            for seat in side
        )
        title = words.WON_MATCH.of(self._names(card.winners)) if card.winners else words.NO_WINNER
        place = card.place(side_of(card.rules, self.own, len(card.totals)))
        cast = self.screen.line_up.cast(self.own)
        prizes = (
            Prize(say(words.YOUR_AWARD), say(each.title), say(each.reason(cast)))
            for each in stage.awards
            if each.seat == self.own
        )
        caption = words.PLACED(place=place) if card.winners and place > 1 else ""
        return self._results(title, caption, rows, next(prizes, None), is_final=True)

    def _results(
        self,
        title: Text,
        caption: Text,
        rows: tuple[ResultRow, ...],
        award: Prize | None = None,
        *,
        is_final: bool = False,
    ) -> Results:
        winners, say = self.card.winners, self.language.say
        outcome: Literal["won", "lost", "open"] = "won" if self.own in winners else "lost"
        shown = sorted(winners, key=lambda seat: seat != self.own)[:_MOST_SITTERS]
        sitters = [Sitter(self._portrait(seat).animal, "happy") for seat in shown]
        if not winners:
            outcome, sitters = "open", [Sitter(self._portrait(self.own).animal, "calm")]
        elif outcome == "lost":
            sitters.append(Sitter(self._portrait(self.own).animal, "beaten"))
        name = self._name(self.own)
        return Results(
            name, say(title), say(caption), rows, outcome, is_final, tuple(sitters), award
        )

    def _row(
        self,
        stage: Scores,
        seat: int,
        total: str,
        was: int,
        before: str = "",
        gain: str = "",
        pays: int | None = None,
    ) -> ResultRow:
        view, say = stage.view, self.language.say
        is_placed, is_out = view.rules.scoring == "places", seat in view.knocked_out
        went_out = words.WENT_OUT if seat == view.winner and not view.hands[seat] else ""
        ready = words.READY if seat in self.screen.ready else ""
        return ResultRow(
            self._name(seat),
            self._portrait(seat),
            total,
            before,
            was,
            gain,
            None if is_placed else pays,
            tuple(Face(card.name, say(card_name(card, view.rules))) for card in view.hands[seat]),
            say(dotted(KNOCKED_OUT if is_out else went_out, ready)),
            view.ranking.index(seat) + 1 if is_placed and not is_out else None,
            is_you=seat == self.own,
        )

    def _name(self, seat: int) -> str:
        return self.language.say(self.screen.line_up.seats[seat].label)

    def _names(self, seats: tuple[int, ...]) -> list[Text]:
        return [
            YOU if each == self.own else self.screen.line_up.seats[each].label for each in seats
        ]

    def _portrait(self, seat: int) -> Portrait:
        return portrait(likeness(self.screen.line_up.seats, seat), seat)
