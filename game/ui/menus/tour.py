"""The tour: its tables, each one's lesson before the deal, and its stars after."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect, Surface

from game.bots.habits import HABITS
from game.room.screen import Finale
from game.rules import Card, parse_card
from game.rules.notation import parse_cards
from game.solo.progress import TourTry
from game.solo.skills import Chances
from game.solo.tour import ALWAYS, FINAL, HALF, MOST_STARS, MOSTLY, TOUR, Stars, TourTable
from game.ui.kit.drawing import GOLD, INK, MINT, PAPER, Canvas, Painter, picture
from game.ui.kit.pages import Button, Drawing, Label, Pill, Tile, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer, space, tiles
from game.ui.play.finale import MatchEnd
from game.ui.play.sheets import RulesSheet
from game.ui.play.window import begin_match
from game.ui.shell import MARGINS, App, Page, face, main_button
from game.ui.shell.client import Client
from game.ui.table import art
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.words import Joined, Text
from game.words.alone import tour as words
from game.words.common import NUMBER, OUT_OF, PLAY_AGAIN, RULES, dotted, goal
from game.words.names import PRESETS, animal_name, level_name
from game.words.play import rivals
from game.words.play.scores import TO_TITLE
from game.words.setup.options import TITLES, option_value

from .solo import ProgressPage, draw_stars, lone_person, numbered, star, stars

_FACE = 62
_CARD, _SMALL = 84, 50  # widths, in a lesson's examples
_RAISED = 20
_SHARES = {ALWAYS: words.EVERY_TIME, MOSTLY: words.MOSTLY, HALF: words.HALF}


@dataclass(eq=False)
class TableTile(Tile):
    _: KW_ONLY
    table: TourTable
    earned: Stars

    def draw(self, canvas: Canvas) -> None:
        table, theme, inner = self.table, canvas.theme, self.rect.inflate(-28, -16)
        is_open = self.earned.is_open(table)
        self._frame(canvas, GOLD if self.primary else None if is_open else theme.panel)
        colour = INK if self.primary else PAPER if is_open else theme.muted
        canvas.write(self.label, inner.move_to(height=inner.height - _FACE - 4), 20, colour, "Bold")
        foot = inner.move_to(height=_FACE, bottom=inner.bottom - 2)
        mood = Mood.BEATEN if self.earned.at(table)[0] else Mood.CALM
        for seat, (animal, _) in enumerate(table.rivals, 1):
            image = portrait(canvas.paint, seat, _FACE, animal, mood)
            at = (foot.left + 52 * seat - 22, foot.centery)
            canvas.put(image, at, alpha=1 if is_open else 0.35)
        if is_open:
            room = foot.move_to(width=108, right=foot.right)
            draw_stars(self.earned.at(table), canvas, room, INK if self.primary else None)
        elif self.earned.total < table.stars_to_open:
            _draw_price(canvas, foot, table.stars_to_open)


def _draw_price(canvas: Canvas, rect: FRect, price: int) -> None:
    colour = canvas.theme.muted
    width = canvas.text(NUMBER(number=price), rect.midright, 24, colour, "Bold", "right")
    canvas.put(star(canvas.paint, 26, colour), (rect.right - width - 18, rect.centery))


class TourPage(ProgressPage):
    _knew_stars = False

    def on_progress(self) -> None:
        knew_stars = self._knew_stars
        self.refresh()
        if not knew_stars:
            self.focus_first()

    def build(self) -> Part:
        progress = self.app.progress.latest
        self._knew_stars = progress is not None
        if not progress:
            waiting = Label(self.app.progress.note, 24, None, anchor="centre")
            return self.page(words.TOUR, waiting, footer([self.back_button()]))
        earned, onward = progress.stars, progress.stars.next_table()
        tile = partial(TableTile, earned=earned, height=120)
        tables = [
            tile(numbered(t), partial(self._open, t, earned), table=t, note=_note(t, earned))
            for t in TOUR
        ]
        for each in tables:
            each.primary = each.first = each.table is onward
        total = Label(OUT_OF(part=earned.total, whole=MOST_STARS), 28, weight="Black")
        done = Label(words.FINISHED, 24, GOLD, "Bold", width=420) if earned.is_finished else None
        foot = footer([self.back_button()], self.focus_note())
        corner = Row([done, stars([True], 38), total])
        return self.page(words.TOUR, tiles(tables, 5, 10), foot, corner)

    def _open(self, table: TourTable, earned: Stars) -> None:
        if earned.is_open(table):
            self.director.push(LessonPage(self.app, table))
        else:
            self.director.toast(_note(table, earned))


def open_tour(app: App, table: TourTable | None) -> None:
    """The lesson of `table`, with all the tables behind it."""
    app.director.unwind(TourPage(app))
    if table:
        app.director.push(LessonPage(app, table))


def _note(table: TourTable, earned: Stars) -> Text:
    if earned.is_open(table):
        return dotted(PRESETS[table.preset], words.LESSONS[table.id].idea)
    if earned.total < table.stars_to_open:
        return words.NEEDS_STARS(count=table.stars_to_open)
    return words.NEEDS_TABLE(name=words.NAMES[TOUR[table.number - 2].id])


class LessonPage(Page):
    def __init__(self, app: App, table: TourTable) -> None:
        super().__init__(app)
        self.table = table
        self._line_up = table.line_up(lone_person(app.settings))

    def build(self) -> Part:
        table, lesson = self.table, words.LESSONS[self.table.id]
        is_duel = len(table.rivals) == 1
        examples = [example_panel(each, is_duel=is_duel) for each in lesson.examples]
        body = [
            Label(lesson.idea, 28, GOLD, "Bold", one_line=True),
            Row(examples, gap=16, grow=2.1),
            Row([self._goals(), self._rivals()], gap=16, grow=1),
        ]
        rules = Button(RULES, lambda: self.director.push(RulesSheet(self.app, self._line_up)))
        deal = main_button(words.DEAL, partial(deal_table, self.app, table))
        foot = footer([self.back_button(words.ALL_TABLES), rules], muted(words.NO_HELP, 18), [deal])
        corner = muted(dotted(PRESETS[table.preset], goal(table.rules)), anchor="right")
        return self.page(numbered(table), Column(body, gap=10), foot, corner)

    def _goals(self) -> Part:
        progress = self.app.progress.latest
        earned = (progress.stars if progress else Stars()).at(self.table)
        shares: list[Text] = ["", *(_SHARES[each.share] for each in self.table.goals)]
        rows = []
        for has, text, share in zip(earned, _goal_texts(self.table), shares, strict=True):
            label = Label(text, 20, weight="Bold", widest=0, grow=1)
            aside = Label(share, 17, None, anchor="right", widest=210) if share else None
            rows.append(Row([stars([has], 34), label, aside], grow=1))
        return Column(rows, gap=4, pad=(20, 10), frame=Frame(), grow=1.3)

    def _rivals(self) -> Part:
        table, seats = self.table, self._line_up.seats
        rows: list[Part] = []
        for seat, (animal, level) in enumerate(table.rivals, 1):
            name = dotted(animal_name(animal), level_name(level))
            habit = Label(rivals.HABITS[animal], 17, None, one_line=True)
            lines = [
                Label(name, 20, weight="Bold", one_line=True),
                habit if HABITS[animal].shows(table.rules) else None,
            ]
            portrait = face(seats, seat, 56 if len(table.rivals) == 1 else 40)
            rows.append(Row([portrait, Column(lines, gap=0, grow=1)], gap=14))
        new = [
            Joined(": ", (TITLES[name], option_value(table.rules, name)))
            for name in table.new_options()
        ]
        if new:
            rows.append(Label(dotted(words.NEW_RULES, *new), 17, MINT, widest=0, grow=1))
        else:
            rows = [space(), *rows, space()]
        return Column(rows, gap=2, pad=(20, 6), frame=Frame(), grow=1)


class FixedResult(ProgressPage, MatchEnd):
    """The end of a table of the tour, or of a daily deal. Every way on first leaves the room."""

    def leading_to(self, then: Callable[[], object]) -> Callable[[], None]:
        return partial(self.client.leave, then)

    def on_progress(self) -> None:
        self.refresh()
        self.focus_first()

    def totals(self) -> list[Text]:
        pairs = zip(self.match.line_up.seats, self.match.totals, strict=True)
        return [words.TOTAL(name=seat.label, points=total) for seat, total in pairs]

    def framed(self, title: Text, middle: Sequence[Part], ways_on: Sequence[Button]) -> Part:
        cast = self.match.line_up.cast(self.match.line_up.alone)
        award = (dotted(own.title, own.reason(cast)) for own in self.awards if own.seat == cast.you)
        parts = [
            *self.headline(),
            muted(dotted(title, *self.totals()), 22, anchor="centre"),
            Label(next(award, ""), 22, GOLD, "Bold", anchor="centre", one_line=True),
            Column([space(), *middle, space()], gap=10, pad=(140, 0), grow=1),
            footer([self.back_button(TO_TITLE), self.scores_button()], None, ways_on),
        ]
        return Column(parts, gap=8, pad=MARGINS)


class TourResult(FixedResult):
    def __init__(self, client: Client, finale: Finale, table: TourTable) -> None:
        super().__init__(client, finale)
        self._path, self._again = finale.path, self.leading_to(partial(deal_table, self.app, table))
        self.table = table

    def build(self) -> Part:
        progress, table, path = self.app.progress.current, self.table, self._path
        note = self.app.progress.note
        rows: list[Part] = []
        onward = None
        if progress and (played := progress.tries.get(path.name)):
            rows = _star_rows(table, played, progress.stars_before(path))
            note, onward = _news(table, progress.stars), progress.stars.next_table()
        elif progress and self.match.winners and path.name in self.app.progress.index.copies():
            note = words.COUNTED_ALREADY
        elif progress:
            note = words.NOT_STORED if self.match.winners else words.ENDED_EARLY
        ways_on = [main_button(PLAY_AGAIN, self._again)]
        if onward and onward is not table:
            go_on = self.leading_to(partial(open_tour, self.app, onward))
            label = words.NEXT_TABLE(name=words.NAMES[onward.id])
            ways_on = [Button(PLAY_AGAIN, self._again, width=220), main_button(label, go_on)]
        news = Label(note, 26, weight="Bold", anchor="centre", height=56)
        return self.framed(numbered(table), [*rows, news], ways_on)


def deal_table(app: App, table: TourTable) -> None:
    begin_match(app, table.line_up(lone_person(app.settings)), occasion=table.occasion)


def _goal_texts(table: TourTable) -> list[Text]:
    return [words.WIN, *(words.GOALS[each.skill.__name__] for each in table.goals)]


def _star_rows(table: TourTable, played: TourTry, before: Stars) -> list[Part]:
    details = [
        words.HELPED if played.is_helped else dotted(_SHARES[each.share], _taken(chances))
        for each, chances in zip(table.goals, played.chances, strict=True)
    ]
    rows: list[Part] = []
    for text, detail, now, had in zip(
        _goal_texts(table), ["", *details], played.stars, before.at(table), strict=True
    ):
        lines = [Label(text, 22, weight="Bold"), muted(detail, 18) if detail else None]
        mark = muted(words.HAD_STAR, 18) if had else Pill(words.NEW_STAR, 18, GOLD) if now else None
        cells = [stars([now], 60), Column([space(), *lines, space()], gap=2, grow=1), mark]
        frame = Frame(20, GOLD if now else None)
        rows.append(Row(cells, gap=20, pad=(24, 4), frame=frame, height=96))
    return rows


def _taken(chances: Chances) -> Text:
    if not chances.offered:
        return words.NO_CHANCE
    return words.TAKEN(taken=chances.taken, count=chances.offered)


def _news(table: TourTable, earned: Stars) -> Text:
    if table is FINAL and earned.is_finished:
        return words.FINISHED
    if not (ahead := next((each for each in TOUR if not earned.is_played(each)), None)):
        return ""
    name = words.NAMES[ahead.id]
    if earned.is_open(ahead):
        return words.OPENED(name=name)
    return words.STARS_SHORT(count=ahead.stars_to_open - earned.total, name=name)


def example_panel(example: words.Example, *, is_duel: bool) -> Part:
    above = [_captioned(words.TOP_CARD, Drawing(partial(_draw_top, example), width=_SMALL + 40))]
    if example.rival:
        backs = Drawing(partial(_draw_rival, example.rival), width=_SMALL + 14 * example.rival)
        whose = words.RIVAL if is_duel else words.NEXT_SEAT
        above.append(_captioned(whose(count=example.rival), backs))
    if call := _call(example):
        above.append(Pill(call, 18, GOLD))
    height = _CARD * art.TALL + _RAISED + (28 if example.shows_points else 8)
    parts = [
        Row([space(), *above, space()], gap=26, height=104),
        Drawing(partial(_draw_hand, example), height=height),
        Label(example.caption, 20, anchor="centre", widest=0, grow=1),
    ]
    return Column(parts, gap=10, pad=(18, 12), frame=Frame(), grow=1)


def _captioned(caption: Text, cards: Part) -> Part:
    cards.grow = 1
    return Column([muted(caption, 16, anchor="centre"), cards], gap=2)


def _call(example: words.Example) -> Text:
    if example.is_out_of_turn:
        return words.OUT_OF_TURN
    return words.SHOUT if example.shouts else words.CATCH if example.catches else ""


@picture
def _dim(paint: Painter, card: Card) -> Surface:
    return art.dimmed(art.face(paint, card, _CARD))


def _draw_top(example: words.Example, canvas: Canvas, rect: FRect) -> None:
    canvas.put(art.face(canvas.paint, parse_card(example.top), _SMALL), rect.center)
    if example.colour:
        canvas.put(art.shape(canvas.paint, example.colour, 24), (rect.centerx + 42, rect.centery))


def _draw_rival(count: int, canvas: Canvas, rect: FRect) -> None:
    for place in range(count):
        at = (rect.centerx + 14 * (place - (count - 1) / 2), rect.centery)
        canvas.put(art.back(canvas.paint, _SMALL), at)


def _draw_hand(example: words.Example, canvas: Canvas, rect: FRect) -> None:
    paint, hand, raised = canvas.paint, parse_cards(example.hand), parse_cards(example.raised)
    pitch = min(_CARD + 10, (rect.width - _CARD) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        x = rect.centerx + pitch * (place - (len(hand) - 1) / 2)
        y = rect.top + 4 + _CARD * art.TALL / 2 + _RAISED * (card not in raised)
        is_lit = card in raised or (example.shows_points and not raised)
        if card in raised:
            canvas.put(art.aura(paint, _CARD, art.TALL, 0, MINT), (x, y))
        canvas.put(art.face(paint, card, _CARD) if is_lit else _dim(paint, card), (x, y))
        if example.shows_points:
            canvas.text(NUMBER(number=card.points), (x, rect.bottom - 10), 18, anchor="centre")
        if example.names and card in raised:
            corner = (x + _CARD / 2, y - _CARD * 0.62)
            canvas.dot(corner, 46, PAPER)
            canvas.put(art.shape(paint, example.names, 30), corner)
