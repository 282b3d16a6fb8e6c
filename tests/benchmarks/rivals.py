"""A rival that the Expert never meets in training: `tests.benchmarks.rivals:Hoarder`."""

from game.bots import Bot
from game.rules.events import Drew


class Hoarder(Bot):
    """Plays its numbers first, and keeps every other card for one closing run.

    It steers to the colour that the next seat last drew on. No training partner does either.
    """

    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        self.drew_on, self.colour = {}, None

    def observe(self, events):
        for event in events:
            if isinstance(event, Drew):
                self.drew_on[event.seat] = self.colour if event.cause == "draw" else None
            elif colour := getattr(event, "colour", None):
                self.colour = colour
            elif (card := getattr(event, "card", None)) and card.colours:
                self.colour = card.colours[0]

    def choose(self, view, moves):
        hand, rival = view.hands[self.seat], view.after(self.seat)
        closes = view.counts[rival] <= 2 or sum(card.is_number for card in hand) <= 1

        def liking(colour):
            return sum(colour in card.colours for card in hand) + 3 * (
                self.drew_on.get(rival) == colour
            )

        def worth(move):
            if not move.card:
                return liking(move.colour) - 100 if move.colour else -100
            if move.card.is_wild:
                return -50
            return max(map(liking, move.card.colours)) + 20 * (move.card.is_number != closes)

        return max(moves, key=worth)
