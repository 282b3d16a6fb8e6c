"""Says a room's screen in one phone's language, in the shapes that the page draws."""

from msgspec.structs import replace

from game.room.screen import Finale, Lobby, Naming, Question, Scores, Screen, Watching
from game.words import Language, Text
from game.words import phone_table as words
from game.words.common import dotted
from game.words.names import animal_name, table_title
from game.words.setup.lobby import HOST, WHO_IS_PLAYING

from .link import Link
from .messages import Game, Joining, Likeness, PhoneView, Request, SeatRow, Waiting
from .results import results
from .sheets import Sheets, portrait
from .table import TableInWords


def phone_view(screen: Screen, language: Language, link: Link) -> PhoneView:
    stage, say = screen.stage, language.say
    question: Text = ""
    if isinstance(stage, Question):
        question, stage = stage.text, stage.over
    if isinstance(stage, Naming):
        faces = (Likeness(say(animal_name(face)), portrait(face)) for face in stage.faces)
        return Joining(note=say(stage.note), faces=tuple(faces))
    sheets, own = Sheets(screen, stage, language, link), screen.seat
    commands, face = sheets.commands(), None if own is None else sheets.portrait(own)
    request = screen.request and Request(
        say(screen.request.question), say(screen.request.number), sheets.of_rank("request")
    )
    if screen.round and own is not None:
        table = TableInWords(screen, screen.round, own, language)
        return table.message(question, commands, sheets.all(), face, request)
    summary = say(words.YOU_ARE_THE_HOST) if sheets.is_host else ""
    name = say(stage.name if isinstance(stage, Watching) else screen.line_up.seats[own or 0].label)
    if isinstance(stage, Watching | Lobby):
        title, text = _headline(screen, stage)
        seats, game = _seats(screen, stage, sheets, language), _game(screen, stage, language)
        if question and screen.offer("reply"):
            title, text, seats, game = question, "", (), None
        elif question:
            text = question
        adders = tuple(sheets.command(each) for each in screen.offers if each.name == "add-bot")
        around = sheets.all(), face, summary, request
        return Waiting(name, say(title), say(text), seats, commands, *around, adders, game)
    assert isinstance(stage, Scores | Finale)
    return replace(
        results(screen, stage, language),
        text=say(question or screen.note),
        commands=commands,
        sheets=sheets.all(),
        portrait=face,
        summary=summary,
        request=request,
    )


def _headline(screen: Screen, stage: Watching | Lobby) -> tuple[Text, Text]:
    if isinstance(stage, Watching):
        return stage.title, stage.text
    if screen.seat != screen.host:
        return words.SEATED, screen.note
    return WHO_IS_PLAYING if stage.kind.is_dealt else "", stage.complaint or screen.note


def _seats(
    screen: Screen, stage: Watching | Lobby, sheets: Sheets, language: Language
) -> tuple[SeatRow, ...]:
    rows = []
    for index, seat in enumerate(screen.line_up.seats):
        about, key = (
            (stage.about[index], stage.keys[index]) if isinstance(stage, Lobby) else ("", "")
        )
        row = SeatRow(
            language.say(seat.label),
            summary=language.say(dotted(HOST if index == screen.host else "", about)),
            is_you=index == screen.seat,
            away=index in screen.away,
            portrait=sheets.portrait(index),
            sheet=key if screen.offer("rename", index) else "",
        )
        rows.append(row)
    return tuple(rows)


def _game(screen: Screen, stage: Watching | Lobby, language: Language) -> Game | None:
    """The host's tap changes it, and a guest's reads its rules."""
    if isinstance(stage, Watching):
        return None
    draft, sheet = stage.draft, "game" if screen.offer("game") else "rules"
    title, about = language.say(table_title(draft.title)), language.say(draft.summary)
    return Game(title, about, draft.cards, sheet)
