"""The puzzles, and the page of the challenges."""

from game.words.language import Message

GO_OUT_NOW = Message("Go out now")  # the name of the puzzles: empty your hand in this turn
TASK = Message("Lay every card without giving a rival a move.")
NUMBERED = Message("Puzzle {number} of {total}")
ENDLESS, IN_THE_STREAM = Message("Endless puzzles"), Message("Puzzle {number}")
RATING = Message("Puzzle rating: {number}")
OWN_MISS = Message("A win that you let go")
MISSES = Message("{count} win that you let go", "{count} wins that you let go")
FROM_A_MATCH = Message("You had this hand on {date}, and could have gone out.")
KEEPS_THE_TURN = Message("With two players, a Skip, a Reverse or a Draw card lets you play again.")
SEVERAL = Message("You may lay all your cards of one number together.")
DRAW_FOUR = Message("A Draw 4 needs a hand without the current colour.")
SWEEP = Message("A Sweep takes all your cards of its colour along.")
SKIP_ALL = Message("After a Skip All you play again.")

RUN_ENDS = Message("That way the run ends")  # a run is several cards laid in one go
LAID, LEFT = Message("Laid", context="cards"), Message("Still in your hand")
LAYS_NOTHING = Message("That lays no card, and you could have gone out.")
NOT_THAT_COLOUR = Message("From that colour you cannot lay every card.")
GIVES_A_MOVE = Message("After the {card}, {name} gets a move.")
NOTHING_FITS = Message("Nothing that is left fits on the {card}.")
DRAW_FOUR_BARRED = Message("The Draw 4 will not do while you still hold {colour}.")
MAY_BE_ANSWERED = Message("A rival might hold a card that stops you.")
TAKEN_BACK = Message("That move is taken back. Try another.")

PAUSED, LEAVE = Message("The puzzle is paused."), Message("Leave the puzzle")
SOLVED, NEXT_PUZZLE = Message("Solved!"), Message("Next puzzle")
ALL_FIVE = Message("All five solved!")
MARKS = {  # of a puzzle
    "untried": Message("New", context="puzzle"),
    "tried": Message("Not solved yet"),
    "hinted": Message("With a hint"),
    "retried": Message("After a wrong card"),
    "clean": Message("At the first try"),
}
COMES_BACK = Message("It will come back in a few days, until you get it right at once.")
STAYS_AWAY = Message("You have got it right, so it will not come back.")

TODAY = Message("Today")
NO_STREAK_FOR_IT = Message("A past day earns no streak.")
KEEP_THE_STREAK = Message("The daily deal, or all five puzzles, keeps your streak going.")
COPY, COPIED = (
    Message("Copy", context="text to the clipboard"),
    Message("Copied. Paste it anywhere."),
)
NOT_COPIED = Message("The clipboard could not be reached.")
# Parts of the line that a player copies, to send to friends.
SHARED_PUZZLES = Message("Puzzles: {solved} of {total}, {clean} at the first try")
SHARED_DEAL = Message("Daily deal: {share}% good choices")
SHARED_HELPED_DEAL = Message("Daily deal: {share}% good choices, with help")
