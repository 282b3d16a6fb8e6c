"""Every scene in a telling state. `python -m tests.ui.gallery` makes contact sheets of them."""

import argparse
import os
import tempfile
from functools import partial
from math import ceil
from pathlib import Path

import pygame

from game.assets import ASSETS
from game.rules import PRESETS, Result
from game.seats.line_up import LineUp, Seat
from game.ui.play.window import begin_match
from game.words import ENGLISH
from game.words.names import level_name
from tests.coach.rounds import store
from tests.records.stored import list_matches
from tests.ui.handset import HOUSEHOLD, Handset, seated
from tests.ui.mixed import sit_mixed
from tests.ui.player import Player, finish_round
from tests.ui.pseudo import PSEUDO
from tests.ui.solo import solo_scenes

SIZES = {"540p": (960, 540), "1080p": (1920, 1080), "4k": (3840, 2160), "21x9": (2560, 1080)}
FIFTY = (
    " ".join(f"{colour}{face}" for colour in "rygb" for face in [*range(10), "S", "R"]) + " W W+4"
)
TEN = ",".join(["human"] * 10)
SCRIPTS = (
    "Nguyễn Phương", "Αλέξανδρος", "Наталья", "דניאל 2", "علی\u200cرضا ۱۲",
    "कीर्ति", "น้ำผึ้ง", "王小明", "髙橋さくら", "김민준 🦊",
)  # fmt: skip
HOUSE = {
    "several": True,
    "deflect": True,
    "finish": "no_wild",
    "stacking": "any",
    "scoring": "places",
}
TYPED = ("Zoë Müller", "Grandmother's rules", "Ida", *HOUSEHOLD, *SCRIPTS)


def _menus(player):
    player.wait(1000, 250)
    yield "title"
    for card in ("Together", "Challenges"):  # the words of a card can be read while it is upright
        player.press("right")
        yield f"title, {card}"
    player.choose("Play")
    yield "lobby, alone"
    player.choose(*["Add a bot"] * 6)
    yield "lobby, nine bots"
    player.choose("You", "Handicap…", "Starting cards", "Time to shout")
    yield "a handicap"
    player.choose("Done", "Rename")
    player.type(TYPED[0])
    yield "name"
    player.choose("Done", "Done", "Classic", "Stack Draw cards", "Partners")
    yield "pick a game"
    player.choose("Every option…", "The match")
    yield "every option"
    player.choose("Done", "Save as our rules")
    player.type(TYPED[1])
    player.choose("Done")
    yield "pick a game, saved"
    player.choose("Delete")
    yield "deleting rules"
    player.choose("Cancel", "Done", "Fox", "Remove")
    yield "lobby, partners"
    player.choose("Back", "Settings")
    yield "settings"
    player.click_widget(next(w for w in player.scene.widgets if "Language" in str(w.label)))
    yield "language"
    player.choose("Back", "Keys")
    yield "keys"
    player.choose("Back", "About")
    yield "about"
    player.choose("Rubik")
    yield "licence"
    player.choose("Back", "Back", "Back", "Records")
    yield "records, empty"
    player.choose("Back", "How to play")
    yield "how to play"
    player.choose("Start the tutorial")
    player.press(*["scores"] * 8)
    yield "every card"
    player.choose("Done", "How to play", "Start the tutorial")
    yield "tutorial"


def _lobby(player):
    player.director.unwind()
    player.choose("Together")
    yield "lobby, empty"
    player.choose("Switch phones on")
    mum, _ = Handset(player, TYPED[0]), Handset(player, "Ida")
    player.press("jump 1")
    player.choose("Add a bot")
    yield "lobby"
    player.choose("Trouble joining?")
    yield "trouble joining"
    player.choose("Back", "Classic", "Partners", "Done", "Player 1", "Cards")
    yield "lobby, a seat"
    player.choose("Done")
    player.press(*(f"jump {number}" for number in range(2, 8)))
    mum.leave()
    yield "lobby, ten seats"
    player.choose("Key test")
    player.press("jump 1", "jump 2", "jump 4")
    player.wait(800, 400)
    yield "key test"
    player.choose("Back", "Deal")
    yield "a phone is missing"
    player.director.unwind()
    player.app.phones.find_addresses, find = list, player.app.phones.find_addresses
    player.choose("Together")
    yield "lobby, no network"
    player.app.phones.find_addresses = find


def _phones(player):
    hands = ["r5 r1 g2 W", "b1 b2 b3", "r5 y1", "g1 g2 g3 g4 g5 g6"]
    mum, dad, _ = seated(player, "cut-in", "phone,phone,phone,normal", hands, discard="r3")
    mum.play("r5")
    dad.leave()
    player.wait(10_000, 500)
    yield "phones"
    mum.tap("Undo")
    player.wait(800)
    yield "undo"
    player.press("pause")
    Handset(player, "Ida").tap("Take the seat of Fox")
    player.press("pause")
    player.wait(800)
    yield "a phone asks"
    player.choose("Let in")
    player.wait(9000, 1000)
    player.press("pause")
    player.wait(800)
    yield "a stand-in is offered"
    player.choose("Let a bot play for Dad")
    yield "pause, phones"
    player.choose("Clock and manners")
    yield "manners"
    player.choose("Done", "Who is playing")
    yield "lobby, in a round"
    player.sit("classic", "human,normal", ["r5 r6 g1 g2", "r1 r2 b1 b2"], discard="r3")
    player.set_clock(10)
    player.wait(6000, 2000)
    yield "the clock"
    player.wait(4500, 500)
    yield "time is up"
    player.stand_in(0)
    player.wait(2600, 650)
    yield "stood in"
    seated(player, "party", "phone,human,phone,easy,human,phone", table="open", seed=5)
    player.wait(2000, 250)
    yield "phones and open hands"
    player.director.unwind()


def _alone(player):
    hands = ["r1 r6 rS rb+2 y8 gR b4 W", "ry+2 r1 r2 b3 b3 r7", "b2", "y1 y2 y3 y4 y5 y6 y7 y8 g1"]
    player.sit("cut-in", "human,random,expert,easy", hands, discard="b7 g3 y3", turn=1, called=[2])
    player.until(lambda: player.view.window)
    player.wait(500, 100)
    yield "four seats"
    player.press("rules")
    yield "rules"
    player.press("pause", "pause")
    yield "pause"
    player.choose("End the match")
    yield "question"
    player.sit("classic", "human,hard", ["W g5", "b1 b2 b3"], discard="r3")
    player.click_card("W")
    player.wait(250)
    yield "two seats, picker"
    player.sit(
        "official", "human,easy,hard", ["r1 g5 b7", "b1 b2", "W+4 g1 g2"], discard="r3", turn=2
    )
    player.until(lambda: player.view.can_challenge)
    player.wait(600, 100)
    yield "challenge"
    player.press("up")
    yield "challenged hand"
    player.sit(
        "party",
        "human" + ",normal" * 9,
        [FIFTY, *["b1 b2 g3 " * n for n in range(1, 10)]],
        discard="r3",
    )
    yield "ten seats, fifty cards"
    player.click_card("r7")
    player.wait(250)
    yield "swap"


def _together(player):
    player.sit("party", TEN, seed=3, options={"teams": True})
    player.wait(2500, 250)
    yield "covered, ten seats"
    player.press("jump")
    player.wait(500, 100)
    yield "covered, a first look"
    player.press("pause")
    player.choose("Keys and gamepads")
    yield "keys and gamepads"
    player.choose("Resume", "Scores")
    yield "score sheet, empty"
    player.sit(
        "cut-in",
        TEN,
        [
            " ".join(FIFTY.split()[n::step])
            for n, step in enumerate((7, 7, 2, 4, 9, 7, 3, 1, 20, 7))
        ],
        table="open",
        discard="r3",
        turn=4,
    )
    yield "open, ten seats"
    player.sit("cut-in", "human,human,normal,human", table="open", seed=5)
    player.wait(2000, 250)
    yield "open, four seats"


def _mixed(player):
    player.sit("classic", "human" + ",hard" * 5, seed=2)
    player.wait(2500, 250)
    yield "six seats"
    hands = ["r+2 g1 g2 b5", "r1 r2 b3 y3 y7", "b2", "g5 " * 11, *["y1 y2 b4 b6"] * 6]
    for name, kinds in (("four", "ppbp"), ("ten", "ppbpppbppp")):
        plates = sit_mixed(player, kinds, hands[: len(kinds)], discard="r3", called=[2]).plates
        plates[3].stand_in = level_name("normal")
        player.room.doze("2", is_asleep=True)
        player.wait(50)
        yield f"phones, {name} seats"
    sit_mixed(player, "pocbop", hands[:6], discard="r3", turn=4)
    yield "every kind of seat"


def _scores(player):
    player.sit(
        "cut-in",
        "human,easy,normal,hard",
        options={"length": "rounds", "target": 2, "hand_size": 4},
    )
    finish_round(player, step=600)
    player.wait(4500, 500)
    yield "round scores"
    player.press("confirm")
    player.press("scores")
    yield "score sheet"
    player.press("scores")
    while player.showing != "Winner":
        finish_round(player, step=600)
        player.wait(500, 500)
        player.press("confirm")
    player.wait(2500, 500)
    yield "winner"
    player.choose("Scores and review")
    yield "final scores"
    player.choose("Back")
    player.choose("Leave", "Records")
    yield "records"
    player.choose("Replay")
    player.wait(6000, 200)
    yield "replay"
    player.choose("Back", "Players")
    yield "records, players"


def _crowded_scores(player):
    options = {"teams": True, "length": "rounds", "target": 7, "hand_size": 3, "uno": "auto"}
    player.sit(
        "classic", "human" + ",easy" * 9, ["r5", *["W+4 bS g7"] * 9], discard="r3", options=options
    )
    player.press("confirm")
    player.wait(7000, 500)
    yield "round scores, teams"
    match = player.match.scores
    for number in range(1, 6):  # as if five more rounds had been played
        side = number % 5
        match.score(Result(side, tuple(150 * number * (seat % 5 == side) for seat in range(10))))
    player.press("confirm")
    player.press("scores")
    yield "score sheet, teams"
    player.press("scores", "pause")
    player.choose("End the match", "End the match")
    player.wait(6000, 1000)
    yield "winner, teams"
    player.director.unwind()
    hands = ["r5", *(ruthless_hand(24 if seat < 2 else 5, 3 * seat) for seat in range(9))]
    options = {"length": "rounds", "target": 1, "uno": "auto"}
    phones = seated(
        player, "ruthless", "phone" + ",phone" * 9, hands, discard="r3", options=options
    )
    phones[0].play("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(3500, 500)
    yield "drum roll"
    player.wait(7000, 1000)
    yield "winner, ten people"


def _house_rules(player):
    hands = ["r5 y5 y5 g5 b5 b9 W", "b1 b2 b3", "y1 y2", "g1 g2 g3 g4"]
    player.sit("classic", "human,easy,hard,normal", hands, discard="r3", options=HOUSE)
    for card in ("r5", "y5", "g5"):
        player.click_card(card)
        player.wait(250)
    yield "a run"
    player.press("rules")
    yield "rules, house"
    everything = HOUSE | {"teams": True, "finish": "number", "draw_four": "challenge"}
    player.sit("party", "human" + ",easy" * 3, options=everything).press("rules")
    yield "rules, everything on"
    hands = ["W", "r+2 b2 b3", "rR y1 y2"]
    player.sit(
        "classic", "human,human,human", hands, table="open", discard="r3", turn=1, options=HOUSE
    )
    player.press("confirm")
    player.wait(1000, 250)
    player.press("confirm")
    player.wait(500, 250)
    yield "a debt is sent back"
    player.wait(3000, 250)
    yield "a barred last card"
    hands = ["r1", "r2", "r4", "r6", *["b1 g2 y7"] * 6]
    player.sit(
        "classic",
        "human," * 5 + "easy," * 4 + "easy",
        hands,
        table="open",
        discard="r3",
        options=HOUSE,
    )
    for wait in (2000, 2000, 2000, 500):
        player.press("confirm")
        player.wait(wait, 250)
    yield "seats go out"
    player.sit(
        "classic", "human" + ",easy" * 9, [hands[0], *hands[:0:-1]], discard="r3", options=HOUSE
    )
    player.press("confirm")
    player.wait(500, 250)
    yield "left to the bots"
    player.until(lambda: player.showing == "RoundScores")
    yield "round scores, places"


def ruthless_hand(count, first=0):
    """So many cards of the ruthless deck, none of them red or wild."""
    faces = ("1", "5", "A", "8", "+4", "2", "E", "9", "S", "3", "+2", "R", "6")
    return " ".join("ygb"[n % 3] + faces[n % 13] for n in range(first, first + count))


def _ruthless(player):
    sit, big = partial(player.sit, "ruthless", discard="r3"), ruthless_hand
    hands = ["rA r1 r5 rS rE r9 WX W+10 g2", big(19), big(22), big(6)]
    sit("human,easy,hard,normal", hands).click_card("rA")
    player.wait(800)
    yield "a Sweep, and two hands in danger"
    sit("human,easy,hard,normal", hands).click_card("rE")
    player.wait(800)
    yield "Skip All"
    player.press("rules")
    yield "rules, Ruthless"
    sit("human,easy", [big(9), "WX b1 b2"], turn=1).until(lambda: player.sight.choices)
    player.wait(500)
    yield "a Roulette's colour"
    player.click_colour("g")
    player.wait(1700)
    yield "Roulette"
    hands = ["W+10 W+10 g2 g5", "W+10 g1 g4", f"W+10 {big(11)}", big(5)]
    sit("human,human,human,easy", hands, table="open")
    for control in ("confirm", "up") * 2:
        player.press(control)
        player.wait(800)
    yield "a stack of 20"
    player.press("down")
    player.wait(1700)
    yield "a knock-out"
    hands = [f"r+4 {big(23)}", *(big(24 - seat % 3 * 2, seat) for seat in range(1, 10))]
    hands[1] = big(24).replace("+4", "4")
    sit(TEN, hands, table="open")
    yield "open, ten hands near 25"
    hands[0] = "r+4 r1"
    sit("human" + ",easy" * 9, hands, called=[0]).click_card("r+4")
    player.until(lambda: player.view.knocked_out)
    player.wait(1000)
    yield "a knock-out, ten seats"
    for name, scoring in (("", "winner"), (", places", "places")):
        sit(
            "human,easy,easy",
            ["r+2 r+2 g1 g2", *[big(24).replace("+4", "4").replace("+2", "2")] * 2],
            options={"scoring": scoring},
        )
        finish_round(player)
        yield f"round scores, knock-outs{name}"


def _reviews(player):
    player.director.unwind()
    store(["random", "easy", "easy"], 6, seed=4)
    store(["random"] * 10, 1, rules=PRESETS["party"].changed({"hand_size": 10}), people=(0, 3))
    player.choose("Records")
    for name, row in (("review, ten seats", 0), ("review", 1)):
        player.click_widget([w for w in player.scene.widgets if str(w.label) == "Review"][row])
        player.until(lambda: player.scene.review)
        yield name
        if row:
            player.choose("Try again from here")
            yield "practice"
            player.press("pause")
            player.choose("Back to the review")
        player.choose("Back")
    player.choose("Quality of play")
    player.until(lambda: player.scene.ratings, 600_000)
    player.until(lambda: player.scene.ratings.read == player.scene.ratings.total, 600_000)
    yield "quality of play"


def _certain_wins(player):
    player.director.unwind()
    hand, options = "g6 gR g+2 rR r+2 b+2 W+4", {"uno": "auto"}
    player.sit("classic", "human,normal", [hand, "g1"], discard="g3", options=options)
    player.press("hint")
    yield "hint, a certain win"
    player.click_card("g6")
    player.until(lambda: player.showing == "RoundScores", step=250)
    player.until(lambda: "Review" in [str(each.label) for each in player.scene.widgets])
    player.choose("Review")
    player.wait(2500, 250)
    yield "review, a certain win let go"


def _damage(player):
    player.director.unwind()
    yield "title, a match to go on with"
    *_, damaged, unreadable = (match.path for match in list_matches(0, 4))
    damaged.write_text(damaged.read_text("utf-8") + "milk\neggs\n", "utf-8")
    unreadable.write_text("")
    player.choose("Records")
    yield "records, damaged"


def _scripts(player):
    player.director.unwind()
    seats = tuple(Seat(name, "normal" if seat else "human") for seat, name in enumerate(SCRIPTS))
    begin_match(player.app, LineUp("Classic", PRESETS["classic"], seats), seed=3)
    player.wait(5000, 250)
    player.until(lambda: player.view.turn == 0, step=250)
    player.wait(3000, 250)
    yield "names in ten scripts"
    player.press("scores")
    yield "score sheet, ten scripts"


def scenes(player):
    """Gives the name of each, while the player is on it."""
    parts = _menus, _lobby, _alone, _together, _phones, _mixed, _scores, _crowded_scores
    later = _certain_wins, _scripts, _house_rules, _ruthless
    for part in (*parts, _damage, _reviews, *later, solo_scenes):
        for name in part(player):
            if player.showing in ("LobbyPage", "GamePage"):
                player.finish_chores()
                player.wait(800, 400)
            player.wait(250, 25)
            yield name
    player.director.close()


def contact_sheet(size, folder, label, language, **settings):
    thumb, shots = (640, round(640 * size[1] / size[0])), []
    with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"]:
        player = Player(size, **settings)
        player.director.paint.speak(language)
        for name in scenes(player):
            surface = player.surface
            pygame.image.save(surface, folder / f"{label} {name}.jpg")
            shots.append((name, pygame.transform.smoothscale(surface, thumb)))
    font = pygame.Font(ASSETS / "fonts" / "Rubik-Medium.ttf", 18)
    cell = (thumb[0] + 8, thumb[1] + 32)
    sheet = pygame.Surface((cell[0] * 5, cell[1] * ceil(len(shots) / 5)))
    for index, (name, shot) in enumerate(shots):
        x, y = cell[0] * (index % 5), cell[1] * (index // 5)
        sheet.blit(font.render(name, True, "white"), (x + 4, y + 6))
        sheet.blit(shot, (x + 4, y + 30))
    pygame.image.save(sheet, path := folder / f"sheet-{label}.png")
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=list(SIZES), help=", ".join(SIZES))
    parser.add_argument("--out", type=Path, default=Path(".work/gallery"))
    parser.add_argument("--access", action="store_true", help="larger text and high contrast")
    parser.add_argument("--pseudo", action="store_true", help="a longer, accented language")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    args.out.mkdir(parents=True, exist_ok=True)
    language = PSEUDO if args.pseudo else ENGLISH
    for each in args.sizes:
        access = {"large_text": args.access, "high_contrast": args.access}
        print(contact_sheet(SIZES[each], args.out, each, language, **access))
