"""The records' figures: of every player, against each animal, and of how well somebody plays."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.animals import Animal
from game.coach.rating import ENOUGH, Rating, Ratings, cost_of, level_costs
from game.records import Tally
from game.solo.progress import Progress
from game.ui.kit.drawing import GOLD, MINT, PAPER, Canvas, curve
from game.ui.kit.pages import Column, Frame, Grid, Part, Row, space, tiles
from game.ui.kit.pages.widgets import Drawing, Label, divider, muted
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait
from game.words import Text
from game.words.alone import records as words
from game.words.common import NUMBER, OUT_OF, dotted
from game.words.names import animal_name, level_name, seat_name
from game.words.play.rivals import HABITS

_HEADS = (words.MATCHES_WON, words.ROUNDS_WON, words.JUMP_INS, words.CATCHES, words.QUICKEST)
_FACE = 100
_LABEL = 26  # the height of a level's name


def share(won: int, played: int) -> Text:
    return OUT_OF(part=won, whole=played) if played else "-"


def players(tallies: Sequence[Tally]) -> Part:
    heads = [Label(head, 18, None, anchor="right", width=160, widest=180) for head in _HEADS]
    rows: list[Part] = [Row([Part(grow=1), *heads], gap=28, height=50)]
    for tally in tallies:
        rows += [divider(), _row(tally)]
    return Grid(rows, gap=0, pad=(40, 8), frame=Frame())


def _row(tally: Tally) -> Row:
    colour, reaction = PAPER if tally.is_person else None, tally.best_reaction_ms
    figures: list[Text] = [
        share(tally.matches_won, tally.matches_played),
        share(tally.rounds_won, tally.rounds_played),
        NUMBER(number=tally.jump_ins),
        NUMBER(number=tally.catches),
        "-" if reaction is None else words.seconds(reaction),
    ]
    level = "" if tally.is_person else level_name(tally.player)
    name = dotted(seat_name(tally.name, is_person=tally.is_person), level)
    label = Label(name, 24, colour, "Bold", one_line=True, grow=1)
    cells = [Label(figure, 22, colour, anchor="right") for figure in figures]
    return Row([label, *cells], gap=28, height=50)


def head_to_head(progress: Progress, person: str) -> Part:
    """How a person alone stands against each animal, above that animal's habit."""
    standings = ((animal, *progress.standing(person, animal)) for animal in Animal)
    return tiles([_rival(place, *each) for place, each in enumerate(standings)], 5)


def _rival(place: int, animal: Animal, won: int, lost: int) -> Part:
    mood = Mood.BEATEN if won > lost else Mood.SMUG if won < lost else Mood.CALM

    def draw_face(canvas: Canvas, rect: FRect) -> None:
        canvas.put(portrait(canvas.paint, place, _FACE, animal, mood), rect.center)

    score = Label(words.NOT_MET, 18, None)
    if won or lost:
        colour = GOLD if won > lost else PAPER
        score = Label(words.SCORE(won=won, lost=lost), 32, colour, "Black", one_line=True)
    name = Label(animal_name(animal), 24, weight="Bold", one_line=True)
    lines = Column([space(), name, score, space()], gap=0, grow=1)
    top = Row([Drawing(draw_face, width=_FACE), lines], gap=14, height=_FACE + 8)
    habit = muted(HABITS[animal], 18, grow=1)
    return Column([top, habit], gap=0, pad=(16, 12), frame=Frame(20), height=232)


def quality(ratings: Ratings | None, person: str) -> tuple[Part, Text]:
    """A person's play over time, among the four levels, and a line for the page's foot."""
    note: Text = ""
    body: Part = Part()
    if ratings:
        if ratings.read < ratings.total:
            note = words.RATING(part=ratings.read, whole=ratings.total)
        own = (each for each in ratings.people() if each.name.casefold() == person.casefold())
        if rating := next(own, None):
            chart = Drawing(partial(_draw, rating.trend(), level_costs(rating.latest)), grow=1)
            body, note = Column([_verdict(rating), chart], grow=1), note or words.HIGHER_IS_BETTER
        elif not note:
            body = muted(words.NO_RATING, 24, anchor="centre", grow=1)
    return Row([body], pad=(36, 20), frame=Frame()), note


def _verdict(rating: Rating) -> Part:
    placed = Label(words.TOO_FEW(count=ENOUGH - rating.choices), 22, one_line=True)
    if level := rating.nearest_level():
        placed = Label(words.PLAYS_LIKE(level=level_name(level)), 30, MINT, "Black", one_line=True)
    cost = muted(words.COST(cost=round(cost_of(rating.latest), 1)), 18, anchor="right")
    rounds = muted(words.ROUNDS_RATED(count=len(rating.rounds)), 18, anchor="right")
    return Row([placed, space(), Column([cost, rounds], gap=0)])


def _draw(trend: list[float], levels: dict[str, float], canvas: Canvas, rect: FRect) -> None:
    """Better play is higher up: the Expert, who gives nothing away, is the ceiling."""
    theme, worst = canvas.theme, 1.12 * max(*trend, *levels.values())
    plot = FRect(rect.left + 12, rect.top + 18, rect.width - 172, rect.height - 58)
    label_y = plot.top - _LABEL
    for level, cost in sorted(levels.items(), key=lambda each: each[1]):
        y = plot.top + plot.height * cost / worst
        label_y = max(y, label_y + _LABEL)
        canvas.box(FRect(plot.left, y - 1, plot.width, 2), theme.edge, 0)
        canvas.text(level_name(level), (plot.right + 20, label_y), 20, PAPER, "Bold", width=140)
    shares = tuple(1 - cost / worst for cost in trend)
    if len(shares) > 1:
        canvas.put(curve(canvas.paint, plot.size, shares, MINT), plot.center)
        canvas.text(words.AT_FIRST, (plot.left, plot.bottom + 26), 17, theme.muted)
    canvas.text(words.LATELY, (plot.right, plot.bottom + 26), 17, theme.muted, anchor="right")
    for back, height in enumerate(reversed(shares)):
        x = plot.right - plot.width * back / max(1, len(shares) - 1)
        canvas.dot((x, plot.bottom - plot.height * height), 13 if back else 22, MINT)
