"""How to play: the page of cards, and the lessons.

`{Confirm}`, `{Back}`, `{Uno}` and `{Jump}` are keys.
"""

from typing import NamedTuple

from game.words.language import Message


class Lesson(NamedTuple):
    title: Message
    task: Message
    praise: Message


HEADING = Message("{number} of {count}: {title} ({rules} rules)")
NEXT_LESSON = Message("Next lesson")
PAUSED, LEAVE = Message("The tutorial is paused."), Message("Leave the tutorial")
TRY_AGAIN = Message("Not quite. Let's try that again.")

HOW_TO_PLAY, EVERY_CARD = Message("How to play"), Message("Every card")
AIM = Message("Match the colour or the number. The first player with no cards left wins the round.")
START = Message("Start the tutorial")
POINT_AT_ONE = Message("Point at a card, or go to it with the arrows, to see what it does.")
DONE = Message("Well done! You can find this page again under How to play.")
DECKS = {  # the cards of Ruthless fill their row
    "classic": Message("The game that most people know. Shout UNO when you are down to one card, before somebody catches you."),
    "cut-in": Message("Have the same card as the one on top? Jump in at any time. Your last card wins only if you have shouted UNO."),
}  # fmt: skip

MATCHING = Lesson(
    Message("Matching"),
    Message("Play a card with the colour or the number of the top card. Click it, or pick it with the arrows and press {Confirm}."),
    Message("That's it. The first to empty their hand wins the round."),
)  # fmt: skip
DRAWING = Lesson(
    Message("Drawing"),
    Message("Nothing fits, so draw: click the pile or press {Back}. If the new card fits, play it."),
    Message("Lucky! If the new card does not fit, your turn is over."),
)  # fmt: skip
ACTION_CARDS = Lesson(
    Message("Action cards"),
    Message("Fox is nearly out. Play your Skip, so that Fox misses a turn. Point at any card to read what it does."),
    Message("Skipped. A Reverse turns play round, and a Draw 2 makes the next player draw two cards."),
)  # fmt: skip
WILDS = Lesson(
    Message("Wilds"),
    Message("A Wild fits on anything. Play it, and choose the colour that you have most of."),
    Message("The ring and the label beside the pile show which colour to play now."),
)
SHOUTING = Lesson(
    Message("Shouting"),
    Message("You are about to go down to one card. Press {Uno} to shout UNO, then play."),
    Message("Safe. A shout just after the card counts too."),
)  # fmt: skip
CATCHING = Lesson(
    Message("Catching"),
    Message("Watch Owl, who is about to forget to shout. Then press {Uno} to catch."),
    Message("Caught! Owl draws two cards. Now you know how to play Classic."),
)
JUMPING = Lesson(
    Message("Jumping in"),
    Message(
        "Cut-In is a faster game: with the same card, you can play out of turn. When Fox plays a green 4 like yours, press {Jump}."
    ),
    Message(
        "Play goes on from you. But take care: if you jump without the same card, you must let two cards go by before you can jump again."
    ),
)
STACKING = Lesson(
    Message("Passing on a Draw 2"),
    Message("Owl is about to play a Draw 2 on you and choose red. Your Draw 2 has red on it too: play it, and choose a colour."),
    Message("Now Fox has to draw four. That works in Cut-In. In Classic you would draw the two cards."),
)  # fmt: skip
