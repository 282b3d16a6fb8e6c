"""The awards of the finale: each has a title, and says what was done to earn it."""

from game.words.language import About, Message

# Each has a short, kind and playful name, and then what the reader or another player did.
AWARDS = {
    "escape": (Message("Great escape", context="award"), About(Message("You won a round after holding {count} card", "You won a round after holding {count} cards"), Message("{name} won a round after holding {count} card", "{name} won a round after holding {count} cards"))),
    "reflex": (Message("Quick hands", context="award"), About(Message("You jumped in after {seconds} s"), Message("{name} jumped in after {seconds} s"))),
    "bluffs": (Message("Lie detector", context="award"), About(Message("You saw through {count} bluff", "You saw through {count} bluffs"), Message("{name} saw through {count} bluff", "{name} saw through {count} bluffs"))),
    "catches": (Message("Eagle eye", context="award"), About(Message("You caught {count} missed shout", "You caught {count} missed shouts"), Message("{name} caught {count} missed shout", "{name} caught {count} missed shouts"))),
    "hits": (Message("Heavy hitter", context="award"), About(Message("You made others draw {count} card", "You made others draw {count} cards"), Message("{name} made others draw {count} card", "{name} made others draw {count} cards"))),
    "run": (Message("On a roll", context="award"), About(Message("You laid {count} card in one go", "You laid {count} cards in one go"), Message("{name} laid {count} card in one go", "{name} laid {count} cards in one go"))),
    "jumps": (Message("Queue jumper", context="award"), About(Message("You jumped in with {count} card", "You jumped in with {count} cards"), Message("{name} jumped in with {count} card", "{name} jumped in with {count} cards"))),
    "stacks": (Message("Hot potato", context="award"), About(Message("You stacked {count} Draw card", "You stacked {count} Draw cards"), Message("{name} stacked {count} Draw card", "{name} stacked {count} Draw cards"))),
    "swaps": (Message("Fair trade", context="award"), About(Message("You swapped hands once", "You swapped hands {count} times"), Message("{name} swapped hands once", "{name} swapped hands {count} times"))),
    "wins": (Message("Fine finisher", context="award"), About(Message("You won {count} round", "You won {count} rounds"), Message("{name} won {count} round", "{name} won {count} rounds"))),
    "taken": (Message("Good sport", context="award"), About(Message("You took {count} card at once", "You took {count} cards at once"), Message("{name} took {count} card at once", "{name} took {count} cards at once"))),
    "wilds": (Message("Wild thing", context="award"), About(Message("You played {count} wild card", "You played {count} wild cards"), Message("{name} played {count} wild card", "{name} played {count} wild cards"))),
    "skips": (Message("Gatekeeper", context="award"), About(Message("You played {count} Skip", "You played {count} Skips"), Message("{name} played {count} Skip", "{name} played {count} Skips"))),
    "reverses": (Message("U-turn", context="award"), About(Message("You played {count} Reverse", "You played {count} Reverses"), Message("{name} played {count} Reverse", "{name} played {count} Reverses"))),
    "shouts": (Message("Loud and clear", context="award"), About(Message("You shouted UNO once", "You shouted UNO {count} times"), Message("{name} shouted UNO once", "{name} shouted UNO {count} times"))),
    "plays": (Message("Busy paws", context="award"), About(Message("You played {count} card", "You played {count} cards"), Message("{name} played {count} card", "{name} played {count} cards"))),
    # What the deal brought, for whoever had no chance to do anything
    "dealt-wilds": (Message("Lucky star", context="award"), About(Message("You were dealt {count} wild card", "You were dealt {count} wild cards"), Message("{name} was dealt {count} wild card", "{name} was dealt {count} wild cards"))),
    "dealt-actions": (Message("Bag of tricks", context="award"), About(Message("You were dealt {count} special card", "You were dealt {count} special cards"), Message("{name} was dealt {count} special card", "{name} was dealt {count} special cards"))),
    "dealt-numbers": (Message("Head for figures", context="award"), About(Message("You were dealt {count} number card", "You were dealt {count} number cards"), Message("{name} was dealt {count} number card", "{name} was dealt {count} number cards"))),
    "one-colour": (Message("True colours", context="award"), About(Message("You were dealt a hand with {count} card of one colour", "You were dealt a hand with {count} cards of one colour"), Message("{name} was dealt a hand with {count} card of one colour", "{name} was dealt a hand with {count} cards of one colour"))),
    "colours": (Message("Paintbox", context="award"), About(Message("You were dealt a hand with {count} colour", "You were dealt a hand with {count} colours"), Message("{name} was dealt a hand with {count} colour", "{name} was dealt a hand with {count} colours"))),
    "rich-hand": (Message("Treasure chest", context="award"), About(Message("You were dealt a hand worth {count} point", "You were dealt a hand worth {count} points"), Message("{name} was dealt a hand worth {count} point", "{name} was dealt a hand worth {count} points"))),
    "rich-card": (Message("Crown jewel", context="award"), About(Message("You were dealt a card worth {count} point", "You were dealt a card worth {count} points"), Message("{name} was dealt a card worth {count} point", "{name} was dealt a card worth {count} points"))),
    "held": (Message("Collector", context="award"), About(Message("You held {count} card at once", "You held {count} cards at once"), Message("{name} held {count} card at once", "{name} held {count} cards at once"))),
    "kinds": (Message("Mixed bag", context="award"), About(Message("You were dealt a hand with {count} kind of card", "You were dealt a hand with {count} kinds of card"), Message("{name} was dealt a hand with {count} kind of card", "{name} was dealt a hand with {count} kinds of card"))),
    "dealt": (Message("Safe hands", context="award"), About(Message("You were dealt {count} card in all", "You were dealt {count} cards in all"), Message("{name} was dealt {count} card in all", "{name} was dealt {count} cards in all"))),
    "rounds": (Message("Regular", context="award"), About(Message("You were dealt into {count} round", "You were dealt into {count} rounds"), Message("{name} was dealt into {count} round", "{name} was dealt into {count} rounds"))),
    "company": (Message("Good company", context="award"), About(Message("You shared the table with {count} other player", "You shared the table with {count} other players"), Message("{name} shared the table with {count} other player", "{name} shared the table with {count} other players"))),
    "seat": (Message("Best seat in the house", context="award"), About(Message("You had seat number {count}"), Message("{name} had seat number {count}"))),
}  # fmt: skip
