"""Shows the room's news: as motion, as sound, and as a few words."""

from collections.abc import Sequence
from functools import partial
from math import inf

from game.animals import Reaction
from game.live import notices
from game.live.sight import Handover, Sight
from game.room.screen import Headline, News, Prompt
from game.rules.events import Drew, Opened
from game.ui.kit.drawing import ALARM, MINT, PAPER
from game.ui.shell.client import Client
from game.ui.table.animator import Animator
from game.ui.table.picture import TablePicture
from game.words import Text
from game.words.play import table as words

_NOTE, _REMARK = 2400, 4000
_CALLS = frozenset(("uno", "catch"))  # the only sounds that others may hear while they look away


class NewsView:
    def __init__(self, client: Client, picture: TablePicture) -> None:
        self._app = client.app
        self._client = client
        self._picture = picture
        # Not a method: the cycle would keep each round's pictures until a full collection.
        self._sound = partial(_sound, client)
        self._animator = Animator(picture, self._sound)
        self.opening: Text = ""  # who starts and why, until somebody has
        self.headlines: tuple[Headline, ...] = ()  # as last drawn
        self.reason: Text = ""  # for the last hint
        self._note, self._note_until, self._note_outlasts = Prompt(""), -inf, False
        self._remark: Text = ""
        self._remark_until = -inf
        self._called_turn = False
        self.drawn_at = inf  # when the last draw ends, in table time

    @property
    def standing_note(self) -> Prompt | None:
        """In place of the prompt, for a moment."""
        return self._note if self._picture.now < self._note_until else None

    @property
    def remark(self) -> Text:
        """Why something has just happened by itself."""
        return self._remark if self._picture.now < self._remark_until else ""

    def tell(self, news: Sequence[News], *, has_changed: bool) -> None:
        if has_changed and not self._note_outlasts:
            self._note_until = -inf  # a refusal says something about a hand that may now be shut
        if any(isinstance(each.notice, notices.Cue | notices.LaidFaceDown) for each in news):
            self.opening = ""
        for each in news:
            if each.reaction:
                self._react(*each.reaction)
            elif each.notice:
                self._act_out(each.notice, each.text)
            else:
                self._say(each)

    def _react(self, seat: int, reaction: Reaction) -> None:
        self._picture.company.pull(seat, reaction, self._picture.now)
        if self._client.sight.on_show is None:  # or it would turn heads towards a covered hand
            self._sound(reaction.value)

    def _say(self, news: News) -> None:
        if news.kind == "fault":
            self._app.director.toast(news.text)
        elif news.kind == "hint":
            self.reason = news.reason
            self._show(Prompt(news.text, tone="good"))
        else:
            self._show(Prompt(news.text, tone="urgent"), outlasts_moves=True)
        if news.kind == "announcement":
            self._picture.log.append(news.text)

    def call(self, before: Sight | None) -> None:
        """Whoever is wanted now."""
        self._call_turn()
        self._call_look(before)

    def _call_turn(self) -> None:
        sight = self._client.sight
        is_mine = sight.alone is not None and sight.mover is not None
        if is_mine and not self._called_turn and sight.is_shown:
            self._app.director.speaker.play("turn")
            self._called_turn = True
        self._called_turn &= is_mine

    def _call_look(self, before: Sight | None) -> None:
        """Whoever looks next may still be looking away."""
        phase = self._client.sight.phase
        is_new = before is None or phase != before.phase
        if is_new and isinstance(phase, Handover) and not phase.to_play:
            self._sound("chime")

    def _act_out(self, notice: notices.Notice, text: Text) -> None:
        picture, now, play = self._picture, self._picture.now, self._sound
        alone = self._client.sight.alone is not None
        match notice:
            case notices.Cue(event, start, shown, by_bot):
                self._animator.drama.banter.is_on = self._app.settings.rival_lines
                delay = start - self._client.room.table_time()
                self._animator.cue(event, delay, shown - start, by_bot=by_bot)
                if isinstance(event, Opened):
                    self.opening = text
                elif isinstance(event, Drew):
                    self.drawn_at = shown
            case notices.Refused(seat, _, card):
                play("refuse")
                self._show(Prompt(text, tone="bad"))
                if card:
                    picture.shake(seat, card)
            case notices.TooSlow(seat):
                play("refuse")
                if alone:
                    self._show(Prompt(text, tone="urgent"), outlasts_moves=True)
                else:
                    picture.say(seat, text, PAPER, now, 18)
            case notices.Benched(seat):
                play("bench")
                picture.say(seat, words.FALSE_JUMP, ALARM, now)
                if alone or self._client.sight.places[seat] == "covered":
                    self._show(Prompt(text, tone="bad"), outlasts_moves=True)
            case notices.NotYet(seat, why):
                picture.say(seat, text, MINT if why == "grace" else PAPER, now, 18)
            case notices.LaidFaceDown(seat, card):
                play("draw")
                picture.lay_face_down(seat, card, 300)
            case notices.Looked():
                picture.log.append(text)
            case notices.TimedOut():
                play("refuse")
                picture.log.append(text)
                if not alone:  # who has it among the news that stays
                    self._remark, self._remark_until = text, now + _REMARK
            case notices.MustTake():
                self._remark, self._remark_until = text, now + _REMARK
            case notices.Chime():
                play("chime")

    def _show(self, note: Prompt, *, outlasts_moves: bool = False) -> None:
        self._note, self._note_outlasts = note, outlasts_moves
        self._note_until = self._picture.now + _NOTE


def _sound(client: Client, name: str, variation: int | None = None) -> None:
    """While a hand is lifted, a card's sound would give it away, or turn heads too soon."""
    if client.sight.lifted is None or name in _CALLS:
        client.app.director.speaker.play(name, variation)
