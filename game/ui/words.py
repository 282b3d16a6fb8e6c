"""Every sentence on screen. Refusals come from `game.rules`, and file faults from `game.records`.

A name is only ever a value here, never a template.
"""

from collections.abc import Sequence

from game.rules import Card, Event, Rules
from game.rules import events as ev
from game.rules.cards import DRAW_FIVE, DRAW_FOUR, REVERSE, SKIP
from game.rules.options import Value

KEY = "\ue000"  # where a prompt shows its key

# Names

GAME = "Unno"
TAGLINE = "Match it. Jump in. Shout first."
YOU = "You"
BOT_NAMES = ("Fox", "Owl", "Hare", "Bear", "Cat", "Frog", "Panda", "Pig", "Wolf", "Mouse")
COLOURS = {"r": "Red", "y": "Yellow", "g": "Green", "b": "Blue"}
PLAYERS = {
    "human": "Person",
    "easy": "Easy",
    "normal": "Normal",
    "hard": "Hard",
    "expert": "Expert",
    "random": "Random",
}
PRESETS = {"classic": "Classic", "cut-in": "Cut-In", "official": "Official", "party": "Party"}
BLURBS = {
    "Classic": "The game that most people know. Match the colour or the number, and shout UNO.",
    "Cut-In": "Fast and loud. Anyone who holds the twin of the top card may throw it out of turn.",
    "Official": "By the leaflet: draw when you like, bluff a Draw 4, and challenge one.",
    "Party": "The best-loved house rules: stack Draw cards, jump in, and swap hands on 7 and 0.",
}


def player(number: int) -> str:
    return f"Player {number}"


def team(side: int) -> str:
    return f"Team {'ABCDE'[side]}"


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def joined(texts: Sequence[object]) -> str:
    names = list(map(str, texts))
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def dotted(*parts: object) -> str:
    return "  ·  ".join(str(part) for part in parts if part)


def card_name(card: Card, rules: Rules) -> str:
    if card.is_wild:
        return f"Draw {card.amount}" if card.amount else "Wild"
    faces = {SKIP: _skip(rules), REVERSE: "Reverse"}
    face = "Draw 2" if card.amount else faces.get(card.face, card.face)
    return f"{'-'.join(COLOURS[colour].lower() for colour in card.colours)} {face}"


def _skip(rules: Rules) -> str:
    return "Stop" if rules.deck == "cut-in" else "Skip"


# The table

UNO, JUMP, CATCH = "UNO!", "JUMP", "CATCH!"
JUMPED, CAUGHT, CHALLENGED, NO_SHOUT = "JUMP!", "CAUGHT!", "Challenge!", "No shout!"
FALSE_JUMP, NEW_CARDS, NEW = "False jump", "New cards", "new"
NOT_YET = {"grace": "Catch?", "face down": "Not shown yet", "looked": "You just looked"}
PLATE_KEYS = ("Jump", "UNO")
DRAW, PASS, CHALLENGE, SWAP = "Draw", "Pass", "Challenge", "Swap"
HINT, PAUSE, SKIP_LESSON = "Hint", "Pause", "Next lesson"
PAD_LABELS = {"confirm": "A", "pause": "Start", "scores": "Back", "hint": "X", "rules": "Y"}
PAD_LABELS |= {"jump": "LB", "uno": "RB", "back": "B"}
ANYONE = f"Anyone? {KEY} goes on"
LOOK_BACK = "Everybody look!"
END_LOOK = f"remember your cards, then press {KEY}"
BENCHED = "No twin in your hand: JUMP is out for the next two cards"
SHOUT_NOW = f"One card left: shout UNO with {KEY}"
NO_HINT = "A hint needs your turn"
PLAY_OR_DRAW = "play a card, or draw"
PLAY = "play a card"
MUST_DRAW = "nothing fits, so draw"
PLAY_OR_PASS = "play the card you drew, or pass"
PLAY_DRAWN = "play the card you drew"
MUST_PASS = f"it does not fit, so pass with {KEY}"
TOO_LATE = "too late to shout, so your last card will not win"
NAME_COLOUR = "name a colour"
PICK_SWAP = "pick a seat to swap hands with"


def plate_detail(level: str, total: int) -> str:
    return " · ".join(filter(None, (level, f"{total:,} pts")))


def benched(cards: int) -> str:
    return f"Out for {min(2, cards)}"


def owes(count: int, *, you: bool) -> str:
    return f"you owe {count}" if you else f"owes {count}"


def take(count: int) -> str:
    return f"Take {count}"


def too_slow(margin: float) -> str:
    return f"Too slow by {round(margin)} ms" if margin >= 0.5 else "Too slow by under 1 ms"


def addressed(name: str, what: str) -> str:
    return f"{name}: {what}"


def your_turn(what: str) -> str:
    return f"Your turn: {what}"


def answer_debt(count: int, *, can_pass_on: bool, can_challenge: bool) -> str:
    ways = ["pass the debt on"] * can_pass_on + ["challenge the Draw 4"] * can_challenge
    return f"{', '.join(ways)}, or take {count}" if ways else f"take {counted(count, 'card')}"


def can_jump(victim: str | None, count: int) -> str:
    return f"You can cut in: {victim} would draw {count}" if victim else f"You can jump in: {KEY}"


def can_catch(name: str) -> str:
    return f"{name} has not shouted: catch with {KEY}"


def open_hand(name: str, *, to_play: bool) -> str:
    return f"{name}, {'your turn' if to_play else 'take a look'}: press {KEY} when the others look away"


def next_up(name: str, *, jumpable: bool) -> str:
    return f"Got its twin? Jump in! Next is {name}" if jumpable else f"Next is {name}"


def look(name: str) -> str:
    return f"Look: {name}"


def hint(verb: str, what: str) -> str:
    moves = {"play": "play the", "colour": "name", "swap": "swap with", "take": "take the debt"}
    return f"The Expert would {moves.get(verb, verb)} {what}".rstrip()


def verdict(name: str, challenge: ev.Challenged) -> str:
    colour = COLOURS[challenge.colour or "r"].lower()
    return (
        f"A bluff! {name} held {colour}"
        if challenge.bluffed
        else f"No bluff: {name} held no {colour}"
    )


def won_round(name: str) -> str:
    return f"{name} won the round!"


def goal(rules: Rules) -> str:
    best = "Highest" if rules.scoring == "winner" else "Lowest"
    if rules.length == "endless":
        return f"{best} score when you stop"
    if rules.length == "rounds":
        return f"{best} score after {counted(rules.target, 'round')}"
    if rules.scoring == "winner":
        return f"First to {rules.target:,}"
    return f"Lowest score when someone reaches {rules.target:,}"


def round_number(number: int) -> str:
    return f"Round {number}"


def opening(event: ev.Opened, names: Sequence[str], rules: Rules) -> str:
    """Who starts, and why."""
    card, starter = event.card, names[event.starter]
    passed = names[(event.dealer + 1) % len(names)]
    if card.face == SKIP:
        return f"A {_skip(rules)} opens: {passed} skipped, {starter} to start"
    if card.face == REVERSE:
        return f"A Reverse opens: {starter} to start as dealer, anticlockwise"
    if card.amount:
        return f"A Draw 2 opens: {starter} to start, owing 2"
    if card.is_wild:
        return f"A Wild opens: {starter} to name the colour and start"
    return f"{names[event.dealer]} dealt: {starter} to start"


def log_line(event: Event, names: Sequence[str], rules: Rules) -> str | None:
    """Never names a hidden card."""
    match event:
        case ev.Opened():
            return f"{names[event.starter]} to start"
        case ev.Played():
            verb = "jumped in with" if event.jumped else "played"
            return f"{names[event.seat]} {verb} {card_name(event.card, rules)}"
        case ev.Drew() if event.cause != "deal":
            cards = counted(event.count, "card") if event.count else "nothing: no cards left"
            return f"{names[event.seat]} drew {cards}{': no shout' * (event.cause == 'silence')}"
        case ev.Named():
            return f"{names[event.seat]} named {COLOURS[event.colour].lower()}"
        case ev.Skipped():
            return f"{names[event.seat]} lost a turn"
        case ev.Swapped():
            return f"{names[event.seat]} swapped with {names[event.target]}"
        case ev.Rotated():
            return "Every hand moved on"
        case ev.Passed():
            return f"{names[event.seat]} passed"
        case ev.Challenged():
            return f"{names[event.seat]} challenged and {'won' if event.bluffed else 'lost'}"
        case ev.Shouted():
            return f"{names[event.seat]} shouted UNO"
        case ev.Caught():
            return f"{names[event.seat]} caught {names[event.target]}"
        case ev.Reshuffled():
            return "The discards were reshuffled"
    return None


def explain(card: Card, rules: Rules, seats: int) -> str:
    """What a card does under the rules in force."""
    loses = " and loses its turn" if rules.penalty_skips else ""
    if card.face == DRAW_FIVE:
        does = "name a colour; everyone else draws 5"
    elif card.amount:
        naming = "name a colour; " if len(card.choices) > 1 else ""
        does = f"{naming}the next seat draws {card.amount}{loses}"
        if card.face == DRAW_FOUR and rules.draw_four != "free":
            risk = "Not allowed" if rules.draw_four == "restricted" else "A bluff"
            does += f". {risk} if you hold the colour"
    elif card.is_wild:
        does = "fits on anything; name a colour"
    elif card.face == SKIP:
        does = "the next seat loses its turn"
    elif card.face == REVERSE:
        again = seats == 2 and rules.two_player_reverse == "skip"
        does = "you play again" if again else "play turns the other way"
    elif rules.seven_zero and card.face in "70":
        does = "swap hands with any seat" if card.face == "7" else "every hand moves one seat on"
    else:
        does = f"fits on {COLOURS[card.colours[0]].lower()}, or on any {card.face}"
    name = card_name(card, rules)
    return f"{name[0].upper()}{name[1:]}: {does} ({card.points} pts)"


# The options: a title, and for each value a label and one plain sentence

_OPTIONS: dict[str, tuple[str, dict[Value, tuple[str, str]]]] = {
    "deck": ("Deck", {
        "classic": ("Classic", "The deck has 108 cards, with numbers 0 to 9 and a Draw 2 in each colour."),
        "cut-in": ("Cut-In", "The deck has 105 cards, with two-colour Draw 2s and one Draw 5 that hits everyone else."),
    }),
    "symbol_match": ("A card fits by", {
        True: ("Symbol too", "A card fits by its colour, its number or its symbol, and a wild fits anything."),
        False: ("Colour, number", "A card fits by its colour or its number, not its symbol, and a wild fits anything."),
    }),
    "voluntary_draw": ("Draw by choice", {
        False: ("No", "You draw only when nothing fits."),
        True: ("Yes", "You may draw even when a card fits."),
    }),
    "draw_until_playable": ("You draw", {
        False: ("One card", "A draw is one card."),
        True: ("Until one fits", "You keep drawing until a card fits."),
    }),
    "drawn_card": ("A drawn card", {
        "may": ("May be played", "If the card you drew fits, you may play it or pass."),
        "must": ("Must be played", "If the card you drew fits, you must play it."),
    }),
    "draw_four": ("Draw 4", {
        "restricted": ("Last resort", "A Draw 4 fits only when you hold nothing of the colour in force."),
        "free": ("Any time", "A Draw 4 fits whatever else you hold."),
        "challenge": ("Challenge", "A Draw 4 may be challenged: if its player held the colour they draw 4, and if not you draw 6."),
    }),
    "penalty_skips": ("After a debt", {
        True: ("Lose the turn", "Whoever draws a debt loses their turn."),
        False: ("Play on", "Whoever draws a debt then plays their turn."),
    }),
    "stacking": ("Stacking", {
        "off": ("Off", "Draw cards do not stack."),
        "same": ("Same card", "Pass a debt on, and add to it, with a Draw card of the same amount."),
        "rising": ("Same or higher", "Pass a debt on, and add to it, with a Draw 2 or Draw 4 that is at least as high."),
    }),
    "jump_in": ("Jumping in", {
        "off": ("Off", "Nobody plays out of turn."),
        "numbers_and_draws": ("Numbers, Draws", "Anyone may throw an identical number, or an equal Draw card, out of turn; a debt grows and moves on."),
        "identical": ("Any twin", "Anyone may throw an identical card, or an equal Draw card, out of turn; a debt grows and moves on."),
    }),
    "draw_jump": ("A Draw 2 jumps", {
        "colour": ("In colour", "To jump in, a Draw 2 must show the colour in force."),
        "any": ("In any colour", "A Draw 2 of any colour may jump in on a Draw 2."),
    }),
    "seven_zero": ("7 and 0", {
        False: ("Plain", "7 and 0 are plain numbers."),
        True: ("Swap hands", "A 7 swaps your hand with a seat you pick, and a 0 moves every hand one seat on."),
    }),
    "uno": ("Shouting UNO", {
        "catch": ("Catch", "Shout UNO at one card, or others may catch you until you begin your next turn."),
        "catch_quick": ("Quick catch", "Shout UNO at one card, or others may catch you until anyone plays or draws."),
        "last_card": ("Before your turn", "Shout UNO before your turn comes round, or your last card does not win."),
        "auto": ("No shouts", "There are no shouts and no catches."),
    }),
    "uno_penalty": ("Missed shout", {}),
    "two_player_reverse": ("Reverse for two", {
        "skip": ("Play again", "With two seats, a Reverse lets you play again."),
        "plain": ("Plain", "With two seats, a Reverse does not skip."),
    }),
    "scoring": ("Scoring", {
        "winner": ("Winner collects", "The round's winner gets the points left in the rivals' hands, and the highest total wins."),
        "lowest": ("Lowest wins", "Everyone gets the points left in their own hand, and the lowest total wins."),
    }),
    "teams": ("Teams", {
        False: ("Off", "Everyone plays for themselves."),
        True: ("On", "Opposite seats are partners: they share their points, and cannot catch each other."),
    }),
    "hand_size": ("Hand", {}),
    "opening": ("Opening card", {
        "effect": ("Acts", "An action card may open the round, and acts on the starting seat."),
        "number": ("A number", "A number always opens the round."),
    }),
    "length": ("Match length", {
        "points": ("To a score", "The match ends when a total reaches the target; a tie for the lead plays on."),
        "rounds": ("Set rounds", "The match ends after a set number of rounds; a tie for the lead plays on."),
        "endless": ("Endless", "The match goes on until you end it from the pause menu."),
    }),
    "target": ("Target", {}),
}  # fmt: skip


def option_title(name: str) -> str:
    return _OPTIONS[name][0]


def option_value(rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if name == "target":
        return "None" if rules.length == "endless" else counted(value, rules.length[:-1])
    return _OPTIONS[name][1][value][0] if _OPTIONS[name][1] else counted(value, "card")


def option_sentence(rules: Rules, name: str) -> str:
    numbered = {
        "uno_penalty": f"A missed shout costs {option_value(rules, name)}.",
        "hand_size": f"Everyone is dealt {option_value(rules, name)}.",
        "target": f"The target is {option_value(rules, name).lower()}.",
    }
    if name == "stacking" and rules.stacking == "off" and rules.jump_in != "off":
        return "Only a card that could jump in passes a debt on."
    return numbered.get(name) or _OPTIONS[name][1][getattr(rules, name)][1]


def basic_rules(rules: Rules) -> dict[str, str]:
    five = ", the Draw 5 100" if rules.deck == "cut-in" else ""
    return {
        "aim": f"Be first to empty your hand. A {_skip(rules)} skips, a Reverse turns play round, "
        "and a Draw card makes a debt.",
        "points": f"Numbers count their face, action cards 20, wilds 50{five}.",
    }


# Menus

BACK, DONE, CANCEL, DELETE, SPACE, SHIFT = "Back", "Done", "Cancel", "Delete", "Space", "Aa"
CONTINUE, NEW_TABLE, TUTORIAL, HISTORY = "Continue", "New table", "Tutorial", "History"
STATISTICS, SETTINGS, ABOUT, QUIT = "Statistics", "Settings", "About", "Quit"
OFFER, TAKE_OFFER, NO_THANKS = "New here? Learn it in three minutes.", "Show me", "No thanks"
PREVIOUS, NEXT = "Previous", "Next"

RULES, HOUSE_RULES, SEATS, HANDS, DEAL = "Rules", "House rules", "Seats", "Hands", "Deal"
TABLES = {"covered": "Covered", "open": "Open"}
TABLE_NOTES = {
    "covered": "Hands lie face down. Yours opens on your turn, while the others look away.",
    "open": "Every person's hand lies face up at their seat.",
}
JOIN = "To join, press a key of a free pair, such as Z or N, or a gamepad's shoulder button."
ENTER_STEPS = "Click an arrow, or press Enter or A, to change it."
NEEDS_PERSON = "At least one seat needs a person."
TABLE_FULL = "All ten seats have a person."
NAME_TAKEN, NAME_EMPTY = "That name is taken.", "Type a name first."
NO_GLYPH = "The typeface has no such letter."
YOUR_NAME, RULES_NAME = "Your name", "A name for these rules"
SAVE_AS, RESET = "Save as…", "Reset"
SAVED_RULES = "Save these rules under a name, and they appear beside the presets."
NEW_TABLE_DETAIL = "Rules, seats and friends"
LICENCES = "Unno is built with these. Each has a licence of its own:"
RULES_IN_FORCE, UNLIKE_CLASSIC = "Rules in force", "differs from Classic"
RULE_GROUPS = ("Your turn", "Races and debts", "The match")

PAUSED, RESUME, SCORES, LEAVE = "Paused", "Resume", "Scores", "Save and leave"
END_MATCH, DEVICES = "End the match", "Keys and gamepads"
END_MATCH_ASK = "End the match here? The round in play counts nothing."
WHO_LOOKS, LOOK_AGAIN = "Who looks? You cannot jump on the card that is on top.", "Look at a hand"
TAKE_OVER = "Press a shoulder button on a free gamepad to hand it to the marked seat."
NEXT_ROUND, SEE_WINNER, PLAY_AGAIN, TO_TITLE = "Next round", "See the winner", "Play again", "Title"
WENT_OUT, ROUND = "Out first!", "Round"
COUNT_HEADS = ("Points held", "Round", "Total")
TOTAL, NO_ROUNDS, NO_WINNER = "Total", "No round has been scored yet.", "Nobody won"
TIE_PLAYS_ON = "The lead is shared, so another round is played."

NO_MATCHES = "No matches yet. Every match that you play is kept here."
REPLAY, UNREADABLE = "Replay", "Cannot be read"
STATISTICS_HEADS = ("Matches won", "Rounds won", "Jump-ins", "Catches", "Best reaction")
NO_STATISTICS = "Play a match, and the figures appear here."
PLAY_REPLAY, STEP_BACK, STEP = "Play", "Step back", "Step"
SPEED, SHOW_HANDS = "Speed", "Show hands"
HANDS_STAY_HIDDEN = "This round is not finished, so its hands stay hidden."
EMPTY_RECORD = "That match has no round to show."
CANNOT_RESUME = "The people in that match do not suit its table, so it can only be replayed."

SETTING_TITLES = {
    "speed": ("Game speed", "How fast cards fly and bots think. Races keep their own time."),
    "timing": ("Race timing", "How long you get to jump, shout and catch. Untimed waits for you."),
    "sound_volume": ("Sounds", "Everything that you hear is also shown."),
    "music_volume": ("Music", "A quiet loop behind the game."),
    "mute": ("Mute", "Silences the sounds and the music."),
    "fullscreen": ("Full screen", "Fills the whole screen."),
    "reduced_motion": ("Reduced motion", "Cards appear in place, and nothing flies or shakes."),
    "large_text": ("Larger text", "Makes small text a fifth larger."),
    "high_contrast": ("High contrast", "A black table with bright edges."),
    "mark_playable": ("Mark playable cards", "Raises the cards that fit, and dims the rest."),
    "prompt_jumps": ("Prompt for jumps", "Lights a twin in a hand that shows."),
    "prompt_shouts": ("Prompt for shouts", "Says when to shout, and whom to catch."),
}
SETTING_VALUES = {
    name: name.capitalize()
    for name in ("relaxed", "normal", "fast", "quick", "generous", "slow", "untimed")
}
KEYS, KEY_TEST, RESET_KEYS = "Keys", "Key test", "Reset all"
PRESS_A_KEY = "Press the new key. A click or a gamepad button cancels."
PICK_A_CONTROL = "Choose a control to give it another key."
NO_MODIFIERS = "Shift, Ctrl, Alt and their kind cannot be game keys."
KEY_TEST_ASK = "Count to three, then all press and hold your JUMP key together."
KEY_TEST_STATES = {"arrived": "arrived", "dropped": "dropped", "waiting": ""}
KEY_TEST_GOOD = "Every key arrived."
KEY_TEST_BAD = "Some keys did not arrive. Quick taps are safer, or try other keys or a gamepad."
PEOPLE = "People"
_CONTROLS = {
    "left": "Left",
    "right": "Right",
    "up": "Up",
    "down": "Down, draw",
    "confirm": "Play, confirm",
    "pause": "Pause, back",
    "scores": "Scores",
    "rules": "Rules",
    "hint": "Hint",
    "fullscreen": "Full screen",
    "jump": "JUMP, alone",
    "uno": "UNO, alone",
}
ABOUT_TEXT = (
    "Free software under the MIT licence. UNO is a trademark of its owner, "
    "with whom Unno is not affiliated."
)


def play(title: str) -> str:
    return f"Play {title}"


def changed(title: str) -> str:
    return f"{title}, changed"


def changes(count: int, title: str) -> str:
    return f"House rules: {title} with {counted(count, 'change')}."


def company(people: int, bots: int) -> str:
    who = "You" if people == 1 else counted(people, "person", "people")
    return f"{who} and {counted(bots, 'bot')}" if bots else who


def differs(preset: str) -> str:
    return f"A dot marks what differs from {preset}."


def delete_rules(name: str) -> str:
    return f"Delete the rule set “{name}”?"


def control(name: str) -> str:
    kind, _, pair = name.partition(" ")
    return _CONTROLS.get(name) or f"Pair {pair} {kind.upper()}"


def key_taken(label: str, name: str) -> str:
    return f"{label.capitalize()} is already the key for “{control(name)}”."


def keys_dropped(names: Sequence[str]) -> str:
    return f"These key settings clash or are unknown, so the defaults stand: {', '.join(names)}."


def key_pair(jump: str, uno: str) -> str:
    return f"Keys {jump}  {uno}"


def gamepad(number: int) -> str:
    return f"Gamepad {number}"


def pad_lost(name: object) -> str:
    return f"The gamepad of {name} is gone. Carry on with these keys, or plug one in."


def won_match(names: Sequence[object]) -> str:
    return f"{joined(names)} won the match!"


def outcome(winners: Sequence[str], *, ended: bool) -> str:
    return f"{joined(winners)} won" if winners else "Stopped" if ended else "Unfinished"


def out_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}"


def milliseconds(time: int | None) -> str:
    return "-" if time is None else f"{time:,} ms"


def left_out(count: int) -> str:
    return f"{counted(count, 'file')} could not be read. History names the cause."


def version(number: str) -> str:
    return f"{GAME} {number}"


def crashed(log: str | None) -> str:
    where = f"The details are in {log}" if log else "The details could not be saved."
    return f"Unno met an unexpected error and has to close. {where}"


# The tutorial: a title, what to do, and what to say when it is done

TUTORIAL_PAUSED, LEAVE_TUTORIAL = "The tutorial is paused.", "Leave the tutorial"
TRY_AGAIN = "Not quite. Let's try that again."
TUTORIAL_DONE = "That's all of it. Classic is the calm game, and Cut-In the one with the races."
LESSONS = {
    "match": (
        "Matching",
        "Play a card with the colour or the number of the top card. "
        "Click it, or pick it with the arrows and press {confirm}.",
        "That's it. The first to empty their hand wins the round.",
    ),
    "draw": (
        "Drawing",
        "Nothing fits, so draw: click the pile or press {back}. If the new card fits, play it.",
        "Lucky! Had it not fitted, your turn would have passed.",
    ),
    "action": (
        "Action cards",
        "Fox is nearly out. Play your Skip, so that Fox loses a turn. "
        "Point at any card to read what it does.",
        "Skipped. A Reverse turns play round, and a Draw 2 deals out two cards.",
    ),
    "wild": (
        "Wilds",
        "A Wild fits on anything. Play it, and name the colour that you hold most of.",
        "The ring and the label beside the pile show the colour in force.",
    ),
    "shout": (
        "Shouting",
        "You are about to go down to one card. Press {uno} to shout UNO, then play.",
        "Safe. A shout just after the card counts too. In Cut-In nobody catches you, "
        "but without a shout your last card does not win.",
    ),
    "catch": (
        "Catching",
        "Watch Owl, who is about to forget to shout. Then press {uno} to catch.",
        "Caught! That costs Owl two cards.",
    ),
    "jump": (
        "Jumping in",
        "In Cut-In you need not wait. When Fox plays the twin of your green 4, press {jump}.",
        "Play goes on from you. But beware: a jump without a twin benches the key.",
    ),
    "debt": (
        "Passing a debt on",
        "Owl is about to throw a Draw 2 at you. Answer with your own, and the debt moves on.",
        "Now Fox owes four.",
    ),
}


def lesson_heading(number: int, count: int, title: str) -> str:
    return f"{number} of {count}: {title}"
