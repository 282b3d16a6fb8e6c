"""One of every screen, as the game might send it."""

from itertools import cycle
from types import SimpleNamespace

from msgspec.structs import replace

from game.animals import Animal, Reaction
from game.live.sight import SCREEN
from game.phones.messages import (
    Command,
    Face,
    Joining,
    Likeness,
    MoveButton,
    NewsLine,
    Portrait,
    Prize,
    RaceKey,
    ReactionButton,
    ResultRow,
    Results,
    SeatRow,
    Sheet,
    SheetRow,
    Shown,
    Sitter,
    Table,
    Waiting,
)
from game.phones.screens import phone_view
from game.room.setup import LobbyKind, Opening, table_for_several
from game.rules import PRESETS, parse_card
from game.rules.cards import CARDS
from game.seats.line_up import Keys
from game.words import ENGLISH
from game.words.common import CARDS as CARDS_HELD
from game.words.names import COLOURS, card_name
from game.words.play.introductions import explain
from game.words.play.reactions import NAMES
from tests.room.party import Party

LINK = SimpleNamespace(
    url="http://127.0.0.1:8866/#" + "k" * 16, address="192.168.1.20:8866", code="J9T SRW"
)
RUTHLESS_HAND = "r0 r7 rS r+2 r+4 rA rE y3 y9 yR y+4 yA g1 g5 gS gE b2 b8 b+2 bA WR+4 W+6 W+10 WX"


def face(code, mark="none"):
    return Face(
        code,
        str(card_name(parse_card(code), PRESETS["classic"])),
        mark,
        f"play:{code}".replace("+", "."),
        str(explain(parse_card(code), PRESETS["classic"], 4)),
    )


def hand(codes, fitting=None):
    def mark(code):
        return "none" if fitting is None else "fits" if code in fitting.split() else "unfit"

    return tuple(face(code, mark(code)) for code in codes.split())


def many(count):
    return tuple(face(card.name) for card in CARDS[-count:])


def seats(names, turn=0):
    return tuple(
        SeatRow(
            name,
            count,
            str(CARDS_HELD(count=count)),
            place == turn,
            place == 0,
            away=name == "Sam",
            portrait=Portrait((6 + 3 * place) % 10, place),
            has_shouted=count == 1,
        )
        for place, (name, count) in enumerate(zip(names, cycle((8, 5, 1, 12))))
    )


EIGHT = "r2 r6 y6 yR g4 b0 b7 W"
FOUR = ("Mum", "Grandpa", "Owl", "Sam")
TEN = (*FOUR, "Phương", "Wolfeschlegelsteinhausen", "Бабушка", "Fox", "Hare", "Bear")
SCORES = Sheet(
    "scores",
    "Scores",
    (
        SheetRow("Mum", "132", "+87 this round", strong=True),
        SheetRow("Grandpa", "61", "5 cards left"),
        SheetRow("Owl", "45", "1 card left"),
        SheetRow("Sam", "0", "12 cards left"),
    ),
    "First to 500",
)
RULES = Sheet(
    "rules",
    "Rules",
    (
        SheetRow(
            "Jump in", "On", "Anyone who holds the twin of the top card may throw it out of turn."
        ),
        SheetRow("Stacking", "Same or higher", "Pass a debt on with a draw card of your own."),
        SheetRow("Missed UNO", "2 cards"),
    ),
)
DRAW = MoveButton("draw", "Draw")
OFF_TURN = Table(
    name="Mum",
    summary="8 cards  ·  45 pts",
    card=7,
    hand=hand(EIGHT),
    top=face("b7"),
    colour="b",
    turn="Grandpa's turn",
    needs="Blue",
    seats=seats(FOUR, turn=1),
    jump=RaceKey("ready", "jump"),
    uno=RaceKey("ready", "uno"),
    state="Grandpa's turn. Blue 7 is on top. Grandpa has 5 cards, Owl 1 and Sam 12.",
    commands=(
        Command("pause", "Pause", "menu"),
        Command("twin", "A sound when you can jump in", "menu", "switch"),
    ),
    sheets=(SCORES, RULES),
    portrait=Portrait(6, 0),
)
REACTING = replace(
    OFF_TURN, reactions=tuple(ReactionButton(each.value, str(NAMES[each])) for each in Reaction)
)
ON_TURN = replace(
    OFF_TURN,
    hand=hand(EIGHT, fitting="r6 y6 g4 W"),
    top=face("g6"),
    colour="g",
    turn="Your turn",
    on_turn=True,
    needs="Green, or any 6",
    seats=seats(FOUR),
    moves=(DRAW,),
)
OWING = replace(
    ON_TURN,
    hand=hand("rS ry+2 yg+2 gb+2 b+2 W+4 W+5", fitting="W+4 W+5"),
    top=face("W+4"),
    needs="Green",
    owed=4,
    news=(NewsLine("Sam played Draw 4 on you", "bad", Portrait(5, 3)),),
    prompt="Draw 4, add a Draw card, or challenge",
    moves=(MoveButton("take", "Take 4", lit=True), MoveButton("challenge", "Challenge")),
    jump=RaceKey("benched", "jump"),
)
COLOUR = replace(
    ON_TURN,
    hand=hand(EIGHT)[:-1],
    prompt="Choose a colour",
    moves=(),
    choices=tuple(
        MoveButton(f"colour:{key}", str(name), colour=key) for key, name in COLOURS.items()
    ),
)
SWAP = replace(
    COLOUR,
    prompt="Swap hands with whom?",
    choices=tuple(
        MoveButton(f"swap:{place}", seat.name, seat.summary)
        for place, seat in enumerate(seats(TEN))
        if place
    ),
)
LOBBY = Waiting(
    "Mum",
    "You're in!",
    "Watch the big screen.",
    (
        SeatRow("Mum", summary="Phone", is_you=True, portrait=Portrait(6, 0)),
        SeatRow("Grandpa", summary="Phone", portrait=Portrait(9, 1)),
        SeatRow("Sam", summary="Away", away=True, portrait=Portrait(5, 2)),
        SeatRow("Owl", summary="Bot  ·  Normal", portrait=Portrait(1, 3)),
    ),
    (Command("leave", "Leave", "aside"), Command("deal", "Deal")),
    (RULES,),
)
RESULTS = Results(
    "Mum",
    "You won the round!",
    "Round 2  ·  You take the lead!",
    (
        ResultRow("Mum", Portrait(6, 0), "132", "45", 1, "+87", detail="Out first!", is_you=True),
        ResultRow("Grandpa", Portrait(9, 1), "61", "61", 0, "", 0, hand("r1 gS W"), "Ready"),
        ResultRow("Sam", Portrait(5, 2), "0", "0", 2, "", 0, hand(RUTHLESS_HAND)),
    ),
    "won",
    sitters=(Sitter(6, "happy"),),
    commands=(Command("next", "Next round"),),
)
FINALE = Results(
    "Mum",
    "Grandpa won the match!",
    "You finished in place 2",
    tuple(
        ResultRow(name, Portrait(n, n), str(500 - 50 * n), place=n + 1, is_you=n == 1)
        for n, name in enumerate(TEN)
    ),
    "lost",
    is_final=True,
    sitters=(Sitter(0, "happy"), Sitter(1, "beaten")),
    award=Prize("Your award", "Great escape", "You won a round after holding 17 cards"),
    commands=(Command("change", "Change the game", "aside"), Command("again", "Play again")),
)
FACES = tuple(Likeness(face.value, Portrait(n, n)) for n, face in enumerate(Animal))


def hosts_lobby(language=ENGLISH):
    """As a real room makes it, while a phone that was removed asks to come back."""
    party = Party()
    party.room.open_lobby(table_for_several(party.settings), LobbyKind.NEW, Opening())
    party.join("Mum").join("Sam").join("Bob").depart("Sam").press("Mum", "remove", seat=2)
    party.press(SCREEN, "add-person", given=Keys(1)).join("Bob").press("Bob", "ask")
    party.press("Mum", "add-bot", "Stack Draw cards", "Several at once", "7 and 0")
    return phone_view(party.screen("Mum"), language, LINK)


SWAPPED = NewsLine("Grandpa played a 7 and swapped hands with you", "bad", Portrait(9, 1))
CAUGHT = NewsLine("Owl caught you without a shout: you drew 2 cards", "bad", Portrait(2, 2))
SCREENS = {
    "joining": Joining(faces=FACES),
    "lobby": LOBBY,
    "host": hosts_lobby(),
    "asked at the table": replace(OFF_TURN, request=hosts_lobby().request),
    "on turn": ON_TURN,
    "faces": REACTING,
    "news": replace(ON_TURN, news=(SWAPPED,)),
    "more news": replace(
        ON_TURN,
        news=(CAUGHT, SWAPPED),
        hand=tuple(replace(each, is_new=each.code[0] == "y") for each in ON_TURN.hand),
    ),
    "twin": replace(
        OFF_TURN,
        hand=(*hand(EIGHT)[:6], face("b7", "twin"), face("W")),
        jump=RaceKey("lit", "jump"),
        prompt="Same card! Jump in",
    ),
    "colour": COLOUR,
    "roulette": replace(
        COLOUR,
        top=face("WX"),
        colour=None,
        needs="",
        prompt="Choose a colour: you draw until it comes up",
        news=(NewsLine("Sam played Roulette on you", "bad", Portrait(5, 3)),),
    ),
    "owing": OWING,
    "swap": SWAP,
    "challenged": replace(OFF_TURN, shown=Shown("Sam's hand", hand("r1 r9 y3 gS g8 b2"))),
    "look away": replace(
        OFF_TURN, hand=many(14), banner="Look away from the big screen: it shows the hand of Sam"
    ),
    "undo": replace(
        OFF_TURN,
        banner="Take back the last move of Grandpa? It needs a yes from any one of Mum, Owl, Sam. "
        "That move showed cards that had been hidden.",
        commands=(Command("agree", "Agree"), Command("disagree", "No, it stands", "aside")),
    ),
    "fifty cards": replace(OWING, name=TEN[5], hand=many(51)[:-1], seats=seats(TEN), direction=-1),
    "a run": replace(
        ON_TURN,
        turn="Another 6?",
        needs="Lay it now, or keep it",
        moves=(MoveButton("pass", "Done", lit=True),),
    ),
    "in danger": replace(
        OWING,
        summary="24 of 25 cards  ·  45 pts",
        peril="danger",
        hand=hand(RUTHLESS_HAND, fitting="W+10"),
        top=face("W+10"),
        owed=20,
        prompt="Draw 20, or add a Draw card",
        moves=(MoveButton("take", "Take 20"),),
        seats=tuple(
            replace(
                seat, count=24 - place % 3 * 9, peril=("danger", "none", "knocked-out")[place % 3]
            )
            for place, seat in enumerate(seats(TEN))
        ),
        jump=RaceKey(),
    ),
    "knocked out": replace(
        OFF_TURN,
        hand=(),
        peril="knocked-out",
        prompt="You are knocked out of this round. The others play on.",
        seats=(replace(OFF_TURN.seats[0], peril="knocked-out"), *OFF_TURN.seats[1:]),
        jump=RaceKey(),
        uno=RaceKey(),
    ),
    "gone out": replace(
        OFF_TURN,
        hand=(),
        place=1,
        prompt="You finished in place 1. The others play on.",
        seats=tuple(
            replace(seat, place=place or None) for place, seat in enumerate(OFF_TURN.seats)
        ),
        jump=RaceKey(),
        uno=RaceKey(),
    ),
    "one card": replace(
        OFF_TURN, hand=hand("g9"), jump=RaceKey("absent", "jump"), uno=RaceKey("lit", "uno")
    ),
    "results": RESULTS,
    "finale": FINALE,
}
