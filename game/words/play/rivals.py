"""The animals' habits, and what they say. No line depends on a hidden card."""

from typing import NamedTuple

from game.animals import Animal
from game.words.language import Message


class Voice(NamedTuple):
    habit: Message
    gloats: tuple[Message, ...]  # it has hit, caught or beaten somebody to a card
    groans: tuple[Message, ...]
    last_card: Message
    won: Message
    lost: Message
    ahead: Message  # of the only person, by `{won}` rounds to `{lost}`
    behind: Message


LEVEL = Message("{won} all. Shall we settle it?")

VOICES = {
    Animal.FOX: Voice(
        Message("A wild is for keeping, darling."),
        (Message("Oh dear. Was that me?"), Message("All part of the plan.")),
        (Message("I meant to do that."), Message("How very rude.")),
        Message("Guess what I saved."),
        Message("Outfoxed, I believe."),
        Message("I let you have that one."),
        Message("{won} to {lost}. But who is counting?"),
        Message("You lead {lost} to {won}. For now."),
    ),
    Animal.OWL: Voice(
        Message("I hear every shout. And every silence."),
        (Message("Elementary."), Message("Let that be a lesson.")),
        (Message("Most irregular."), Message("That was not in my notes.")),
        Message("And in conclusion…"),
        Message("Precisely as calculated."),
        Message("I must check my sums."),
        Message("My notes say {won} to {lost}."),
        Message("You lead {lost} to {won}. Curious."),
    ),
    Animal.HARE: Voice(
        Message("Jump first! Shout… what was it?"),
        (Message("Too slow!"), Message("Zoom!")),
        (Message("Wait, wait, wait!"), Message("Ow, my ears!")),
        Message("Am I forgetting something?"),
        Message("First! Again, again!"),
        Message("I only stopped for a nap."),
        Message("{won} to {lost}! Keep up!"),
        Message("{lost} to {won}? I will catch up!"),
    ),
    Animal.BEAR: Voice(
        Message("I only wake when you are nearly out."),
        (Message("You woke me."), Message("Have a bear hug.")),
        (Message("Grr."), Message("I will remember that.")),
        Message("Nearly there."),
        Message("Good. Now, a nap."),
        Message("Wake me in spring."),
        Message("{won} to {lost}. In my sleep."),
        Message("{lost} to {won}. Hmph."),
    ),
    Animal.CAT: Voice(
        Message("One colour bores me so quickly."),
        (Message("It slipped off the table."), Message("Purrfect.")),
        (Message("How dare you."), Message("Hiss.")),
        Message("You may admire me now."),
        Message("Naturally."),
        Message("I was not even playing."),
        Message("{won} to {lost}, as is proper."),
        Message("{lost} to {won}? I do not recall."),
    ),
    Animal.FROG: Voice(
        Message("I do love going back the other way."),
        (Message("Splash!"), Message("Hop along, now.")),
        (Message("Croak."), Message("Man overboard!")),
        Message("Land ahoy!"),
        Message("Captain of the pond!"),
        Message("Sunk without a bubble."),
        Message("{won} to {lost}. Plain sailing!"),
        Message("{lost} to {won}. The tide will turn."),
    ),
    Animal.PANDA: Voice(
        Message("Why change a perfectly good colour?"),
        (Message("A gift, my friend."), Message("Breathe in. Draw.")),
        (Message("This too shall pass."), Message("More to hold. How nice.")),
        Message("One is enough."),
        Message("Empty paws, quiet mind."),
        Message("Tea, anyone?"),
        Message("{won} to {lost}. Only numbers."),
        Message("You lead {lost} to {won}. Enjoy it."),
    ),
    Animal.PIG: Voice(
        Message("Biggest helpings first, I say."),
        (Message("Seconds? Have some more!"), Message("Dinner is served!")),
        (Message("I could not eat another."), Message("Oh, mud.")),
        Message("Just the pudding left."),
        Message("Clean plate!"),
        Message("I need a snack."),
        Message("{won} to {lost}. Delicious!"),
        Message("{lost} to {won}. Hard to swallow."),
    ),
    Animal.WOLF: Voice(
        Message("If I can bite, I bite."),
        (Message("Nothing personal."), Message("Run.")),
        (Message("Big mistake."), Message("Just a scratch.")),
        Message("I can smell the finish."),
        Message("Awoooo!"),
        Message("The hunt is not over."),
        Message("{won} to {lost}. Easy prey."),
        Message("{lost} to {won}. I am on your trail."),
    ),
    Animal.MOUSE: Voice(
        Message("Little cards first. No fuss."),
        (Message("Sorry! So sorry!"), Message("Was that all right?")),
        (Message("Eek!"), Message("They are bigger than me!")),
        Message("Please do not look at me."),
        Message("Me? Really?"),
        Message("Well played, everyone."),
        Message("{won} to {lost}. Sorry about that."),
        Message("You lead {lost} to {won}. Well done!"),
    ),
}


HABITS = {
    Animal.FOX: Message("Keeps its wilds for last."),
    Animal.OWL: Message("Never misses a chance to catch."),
    Animal.HARE: Message("Jumps at everything, and forgets to shout."),
    Animal.BEAR: Message("Saves its attacks until you are nearly out."),
    Animal.CAT: Message("Changes the colour whenever it can."),
    Animal.FROG: Message("Plays a Reverse whenever it can."),
    Animal.PANDA: Message("Keeps to the same colour when it can."),
    Animal.PIG: Message("Plays the cards with the most points first."),
    Animal.WOLF: Message("Attacks at the first chance."),
    Animal.MOUSE: Message("Plays small cards first, and never bluffs."),
}
