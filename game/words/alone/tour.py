"""The tour: its tables, their goals, its screens, and the one idea that each table teaches."""

from typing import NamedTuple

from game.rules import Colour
from game.words.language import Message

TOUR, ALL_TABLES = Message("The tour"), Message("All tables")
NUMBERED = Message("{number}. {name}")
FINISHED = Message("You have finished the tour!")
EVERY_STAR = Message("Every star is yours")
NEEDS_STARS = Message(
    "Opens with {count} star. Any earlier table can give you more.",
    "Opens with {count} stars. Any earlier table can give you more.",
)
NEEDS_TABLE = Message("Opens when you have played “{name}”, won or lost.")
TOP_CARD = Message("Top card")
RIVAL = Message("Rival: {count} card", "Rival: {count} cards")
NEXT_SEAT = Message("Next seat: {count} card", "Next seat: {count} cards")
NEW_RULES = Message("New here", context="rules")
OUT_OF_TURN = Message("Out of turn")
SHOUT, CATCH = Message("UNO!"), Message("Catch!")
DEAL, NEXT_TABLE = Message("Deal"), Message("Next: {name}")
COUNTING = Message("Reading your matches…")

TOTAL = Message("{name}: {points}")
WIN = Message("Win the table")
GOALS = {  # by skill
    "shout": Message("Shout UNO in time"),
    "catch": Message("Catch a rival who forgets to shout"),
    "jump": Message("Jump in when you hold the same card"),
    "name_longest": Message("Name the colour that you hold most of"),
    "keep_wild": Message("Play another card rather than a wild, unless a rival is down to two"),
    "stay_long": Message("Of the colours that fit, play the one that you hold most of"),
    "follow_on": Message("Play a colour of which you hold another card"),
    "chain": Message("Play an action card when you can follow it up"),
    "strike": Message("Stop the next seat with an action card when it is down to two"),
    "save_attack": Message("Save Skips and Draw 2s while the next seat has five cards or more"),
    "starve": Message("Play the colour that your rival last drew on"),
    "no_bluff": Message("Keep your Draw 4 while you hold the current colour"),
    "stack": Message("Pass a Draw card on when you can"),
    "lay_run": Message("Lay all your cards of a number"),
    "sweep": Message("Play a Sweep when it takes two cards or more along"),
    "trade": Message("Trade hands only for a smaller one, and pick the smallest"),
    "shed": Message("When a rival is down to two, play a wild or the card with the most points"),
}
EVERY_TIME = Message("Every time")
MOSTLY = Message("At least three times in four")
HALF = Message("At least half the time")
TAKEN = Message("You took {taken} of {count} chance", "You took {taken} of {count} chances")
NO_CHANCE = Message("No chance came, so you missed none")
NO_HELP = Message("A hint or an undo leaves only the star for winning.")
HELPED = Message("Not with a hint or an undo")
NEW_STAR, HAD_STAR = Message("New star"), Message("Already yours")
COUNTED_ALREADY = Message("Another copy of this match was finished first, and that one counts.")
NOT_STORED = Message("This match could not be saved, so it cannot be counted.")
ENDED_EARLY = Message("A table that is ended early gives no stars.")
OPENED = Message("“{name}” is open.")
STARS_SHORT = Message("{count} more star opens “{name}”.", "{count} more stars open “{name}”.")


class Example(NamedTuple):
    """A hand beneath a top card. Cards are in the referee's notation."""

    top: str
    hand: str
    raised: str  # all that may be played, unless this is advice
    caption: Message
    is_advice: bool = False
    is_out_of_turn: bool = False
    rival: int = 0  # how many cards the next seat holds, where that matters
    colour: Colour | None = None  # the current one, where the top card leaves that open
    names: Colour | None = None  # the colour to name
    shouts: bool = False
    catches: bool = False
    shows_points: bool = False


class TourLesson(NamedTuple):
    name: Message  # of the table
    idea: Message
    examples: tuple[Example, ...]


LESSONS = {
    "first-steps": TourLesson(Message("First steps"), Message("Empty your hand first, and score what your rival still holds."), (
        Example("r7", "r2 y5 b7 W", "r2 b7 W", Message("Match the colour or the number. A wild fits anything, and you name its colour.")),
        Example("g3", "gS gR g+2 b8", "gS gR g+2", Message("In a duel a Skip, a Reverse or a Draw 2 gives you another turn.")),
        Example("y4", "y9 b1", "y9", Message("Shout UNO as you play down to one card, or you may be caught and draw 2."), shouts=True),
    )),
    "loose-lips": TourLesson(Message("Loose lips"), Message("Catch a rival who forgets to shout."), (
        Example("b6", "r3 y1 g8", "", Message("One card, and no shout? Press UNO before you play, and your rival draws 2."), rival=1, catches=True),
        Example("y2", "r4 b3 b9 W", "W", Message("With a wild, name the colour that you hold most of."), names="b"),
    )),
    "wild-at-heart": TourLesson(Message("Wild at heart"), Message("Keep your wilds for the end."), (
        Example("r5", "r8 g1 b4 W", "r8", Message("While another card fits, leave the wild in your hand."), is_advice=True),
        Example("g6", "W", "W", Message("As your last card it fits anything, so no colour can stop you.")),
        Example("b2", "r1 y7 W+4", "W+4", Message("A Draw 4 fits only when you hold nothing of the current colour.")),
    )),
    "true-colours": TourLesson(Message("True colours"), Message("Steer towards the colour that you hold most of."), (
        Example("r4", "r9 b1 b4 b6 b8", "b4", Message("The red 9 fits too, but the blue 4 opens the way for three more blues."), is_advice=True),
        Example("y3", "y5 y8 g3", "y5 y8", Message("Leave yourself a card to follow with. After the green 3 you would have none."), is_advice=True),
    )),
    "one-two": TourLesson(Message("One-two punch"), Message("In a duel, action cards make a chain."), (
        Example("g5", "g2 gS bS b7", "gS", Message("Green Skip, blue Skip, blue 7: three cards are gone before your rival moves."), is_advice=True),
        Example("r1", "rR y1 y6", "y1", Message("Do not start a chain that you cannot go on with. After the Reverse you would have to draw."), is_advice=True),
    )),
    "threes-a-crowd": TourLesson(Message("Three's a crowd"), Message("Watch the seat after yours."), (
        Example("b3", "g4 b5 bS b+2", "bS b+2", Message("When it is down to two cards, take its turn away with a Skip or a Draw card."), is_advice=True, rival=2),
        Example("y8", "r6 y2 yR", "yR", Message("With three seats a Reverse gives no second turn. It sends play the other way."), is_advice=True, rival=1),
    )),
    "dry-spell": TourLesson(Message("Dry spell"), Message("A rival who draws has none of that colour."), (
        Example("g7", "r7 g1 b2 b5", "g1", Message("Your rival drew on green. Stay on green, and they will probably draw again."), is_advice=True, rival=3),
        Example("y6", "r3 g6 y9", "g6", Message("If the colour has moved on, bring it back with a matching number."), is_advice=True, rival=4),
    )),
    "by-the-book": TourLesson(Message("By the book"), Message("You may draw even when a card fits."), (
        Example("r2", "y4 g9 b6 W", "", Message("Only the wild fits. You may draw instead, and keep it for the end."), is_advice=True),
        Example("b5", "r8 y3 g2", "", Message("Be quick to catch. A silent rival is safe as soon as anybody plays or draws."), rival=1, catches=True),
    )),
    "call-my-bluff": TourLesson(Message("Call my bluff"), Message("A Draw 4 can be a bluff, and can be challenged."), (
        Example("r6", "r2 g5 W+4", "r2 W+4", Message("You hold red, so this Draw 4 would be a bluff. If you are challenged, you draw the 4.")),
        Example("W+4", "r1 y5 b9", "", Message("A large hand probably held the colour, so challenge it. If you are wrong, you draw 6."), rival=7, colour="g"),
    )),
    "sleeping-bear": TourLesson(Message("Sleeping bear"), Message("Save your attacks for when they hurt."), (
        Example("g8", "y7 g3 gS g+2", "g3", Message("The next seat has plenty of cards. Play a number, and wait."), is_advice=True, rival=6),
        Example("g4", "g1 gS g+2", "gS g+2", Message("Now it is nearly out, and you still have the answer."), is_advice=True, rival=1),
    )),
    "pass-the-parcel": TourLesson(Message("Pass the parcel"), Message("Add a Draw card, and the next player takes them all."), (
        Example("r+2", "r5 b+2 W+4", "b+2 W+4", Message("Answer a Draw 2 with any Draw 2 or a Draw 4. Your rival then draws for both.")),
        Example("W+4", "y3 y+2 W+4", "W+4", Message("A stack never goes down: only a Draw 4 answers a Draw 4."), colour="y"),
    )),
    "seeing-double": TourLesson(Message("Seeing double"), Message("Same card as on the pile? Jump in."), (
        Example("b4", "r4 b4 b9", "b4", Message("The very same card may be thrown out of turn. Press JUMP, and play goes on from you."), is_out_of_turn=True),
        Example("y6", "y2 g6 W", "", Message("Only the colour, or only the number, is not enough. Keep your finger off the key."), is_out_of_turn=True),
    )),
    "musical-hands": TourLesson(Message("Musical hands"), Message("A 7 or a 0 makes hands change owners."), (
        Example("r3", "r5 r7 y1 g8 b2", "r7", Message("A 7 swaps your hand with a seat that you pick. Play it when that hand is smaller."), is_advice=True, rival=2),
        Example("g9", "g0 g4 b6", "g4", Message("A 0 moves every hand one seat on. With the smaller hand, keep it back."), is_advice=True, rival=7),
    )),
    "house-party": TourLesson(Message("House party"), Message("Jump in on a Draw card, and the next player draws for both."), (
        Example("g+2", "r+2 g5 g+2", "g+2", Message("Throw the very same Draw 2, and the player after you draws 4."), is_out_of_turn=True),
        Example("bS", "rS b1 bS", "bS", Message("At a party you can jump in on any card: Skips, Reverses and wilds too."), is_out_of_turn=True),
    )),
    "less-is-more": TourLesson(Message("Less is more"), Message("Everyone scores their own cards, and the lowest total wins."), (
        Example("y5", "r3 gS W", "", Message("If a rival goes out, this hand costs you 73 points. Whoever goes out scores 0."), is_advice=True, shows_points=True),
        Example("b8", "b1 b7 bR", "bR", Message("When a rival is nearly out, get rid of the card with the most points first."), is_advice=True, rival=1, shows_points=True),
    )),
    "colour-is-king": TourLesson(Message("Colour is king"), Message("A matching symbol is not enough."), (
        Example("rS", "r4 gS bS", "r4", Message("An action card needs the current colour. Numbers still match numbers.")),
        Example("g2", "g6 gR b3", "g6 gR", Message("A Reverse no longer gives you a second turn in a duel. A Skip still does.")),
    )),
    "no-rest": TourLesson(Message("No rest"), Message("Drawing never gets you out of playing."), (
        Example("y+2", "y1 g7 b5", "", Message("Whoever is made to draw then plays their turn. So a Draw card gives no second turn.")),
        Example("r9", "y4 g3 r6", "r6", Message("If the card that you draw fits, you must play it, even a wild.")),
    )),
    "two-tone": TourLesson(Message("Two-tone"), Message("The Cut-In deck has cards of its own."), (
        Example("y5", "g2 ry+2 yg+2 gb+2", "ry+2 yg+2", Message("A two-colour Draw 2 fits either of its colours. You name which one goes on.")),
        Example("b3", "r8 y6 W+5", "W+5", Message("The one Draw 5 makes everyone else draw 5. Left in your hand, it costs 100."), shows_points=True),
        Example("r1", "rS g4", "rS", Message("The Skip is called a Stop here, and the numbers end at 8.")),
    )),
    "last-call": TourLesson(Message("Last call"), Message("Cut in, and shout before your turn comes round."), (
        Example("g6", "r2 g6 gS", "g6", Message("You can cut in on numbers and Draw cards, but not on Stops, Reverses or Wilds."), is_out_of_turn=True),
        Example("ry+2", "rb+2 gb+2 b4", "rb+2", Message("A Draw 2 cuts in on another if it shows the current colour."), is_out_of_turn=True, colour="r"),
        Example("b7", "y3 b2", "b2", Message("Nobody catches here, but a last card without a shout does not win."), shouts=True),
    )),
    "the-expert": TourLesson(Message("The Expert"), Message("Keep your wilds, but do not be left with them."), (
        Example("r4", "r6 g1 W W+4", "r6", Message("While the Expert is far from out, your wilds are your way home."), is_advice=True, rival=6),
        Example("g8", "g1 b5 W W+4", "W+4", Message("When it is nearly out, they are 100 points against you. Strike now."), is_advice=True, rival=1, shows_points=True),
    )),
    "three-of-a-kind": TourLesson(Message("Three of a kind"), Message("Lay all your cards of one number in a turn."), (
        Example("r8", "r5 y2 g5 b5", "r5", Message("Play the red 5, and the green and the blue 5 may follow.")),
        Example("y3", "r3 y3 b3 b7 b9", "b3", Message("The last card sets the colour. End on the blue 3, and your blues are ready."), is_advice=True),
    )),
    "return-to-sender": TourLesson(Message("Return to sender"), Message("Dodge a Draw card, or send it back."), (
        Example("r+2", "r4 rS rR gS", "rS rR", Message("A Skip that fits hands it on. A Reverse that fits sends it back.")),
        Example("g6", "g2 W", "W", Message("A wild cannot be your last card here. Play it while you still hold another."), is_advice=True),
    )),
    "raise-the-stakes": TourLesson(Message("Raise the stakes"), Message("The Ruthless deck hits harder."), (
        Example("b+4", "r+2 g+4 W+6 W+10", "g+4 W+6 W+10", Message("A stack never goes down. Keep a large Draw card as your answer.")),
        Example("y5", "r1 WR+4", "WR+4", Message("In a duel a Reverse Draw 4 comes back to you. Have another ready to stack on it.")),
        Example("g3", "b2 WX", "WX", Message("After a Roulette, the next seat names a colour, and draws until it comes.")),
    )),
    "last-one-standing": TourLesson(Message("Last one standing"), Message("Whoever reaches 25 cards is knocked out."), (
        Example("r4", "r2 r8 rS rA g6", "rA", Message("A Sweep takes all your other reds along."), is_advice=True),
        Example("b6", "y9 b1 bE", "bE", Message("A Skip All gives you another turn, so the blue 1 goes too."), is_advice=True),
    )),
}  # fmt: skip
NAMES = {table: lesson.name for table, lesson in LESSONS.items()}
