# The rules as players read them, on the leaflet and in docs/reference/quiz-chef-rules.md.
# After a change, run `make manual` to copy it to that page.
#
# A section's kind is rules, variant or house-rule. It shows its paragraphs, then its items, then its care.
# An item has a `key`, or a `card`: the special or action card that it describes.
#
# A leaflet says only what holds for its deck. A section or an item is left out unless the deck has its `card` and all
# that it `needs`, and none of what is under `unless`. So is a sentence, where a text is written as a list of them.
# chefdeck/printing/leaflet/features.py has the ids. A house rule's `remedy` is for those who ask for it all the same.
#
# Each text is looked up whole in the gettext catalogue, under the context "rules".
format: 1
game: quiz-chef
title: Quiz Chef
tagline: [One word has been bleeped out., "Can you name it?"]
players: 2 to 10 players, or more in teams
sections:
  - key: aim
    kind: rules
    heading: The aim
    paragraphs:
      - - Every question is a sentence with a BEEP! over a word or two. Name what is hidden and the card is yours.
        - {needs: [five-cards], text: Collect five cards to win.}
        - {unless: [five-cards], text: Collect the most cards to win.}

  - key: setup
    kind: rules
    heading: Getting ready
    paragraphs:
      - A card has four questions, from green, the gentlest, through yellow and orange to red. Pick one level and keep
        it all game.
      - Mix the cards and stack them with the answers facing down. Draw lots for the first Speaker, who asks the
        question.

  - key: turn
    kind: rules
    heading: Playing a card
    items:
      - key: read
        term: Read
        text: The Speaker takes the top card, keeps its back hidden, reads the question aloud, BEEP! and all, and
          peeks at the answer.
      - key: guess
        term: Guess
        text: Starting on the Speaker's left, everyone else has one guess, or passes. Any word that means the same
          counts.
      - key: right
        term: Right
        text: Stop there. The guesser keeps the card, adds the top card of the Jackpot if it has one, and is the next
          Speaker.
      - key: nobody-right
        term: Nobody right
        text: Put the card on a pile in the middle, the Jackpot. The player on the Speaker's left reads next.

  - key: disputes
    kind: rules
    heading: Close calls
    paragraphs:
      - Think your guess was good enough? Say so at once. Everyone else votes, and you need more than half of them.

  - key: specials
    kind: rules
    heading: Special cards
    needs: [special]
    items:
      - term: Race
        card: race
        text: No turns. All but the Speaker call out as often as they like, and the first right answer wins. The
          Speaker settles any argument, and may give up and send the card to the Jackpot.
      - term: Steal
        card: steal
        text: Answer this card and you also take the newest card of a rival you choose, if any has one. It does
          nothing when it reaches you by theft or from the Jackpot.

  - key: winning
    kind: rules
    heading: Winning
    paragraphs:
      - - needs: [five-cards]
          text: The game ends as soon as someone holds five cards. If the deck runs out first, most cards wins, and a
            tie is shared.
        - unless: [five-cards]
          text: The game ends when the deck runs out. Most cards wins, and a tie is shared.

  - key: two-players
    kind: variant
    heading: Two players
    paragraphs:
      - - Nobody peeks. The Speaker's opponent answers, the Speaker answers second, and then you turn the card over. If
          you are both right, the opponent gets it.
        - {needs: [race], text: Play a Race card like any other.}

  - key: teams
    kind: variant
    heading: Teams
    paragraphs:
      - With eleven people or more, form teams. Each plays as one, and only what its spokesperson says counts.

  - key: beep-colours
    kind: variant
    heading: Lucky dip
    paragraphs:
      - "Pick a BEEP! colour in place of a level: black, purple, sky blue or fuchsia. Read whichever question has it, so
        that easy and hard ones turn up by surprise."

  - key: chaos
    kind: variant
    heading: Chaos
    paragraphs:
      - For three or more. Put something soft, such as a rolled sock, where all can reach it. After the question, anyone
        but the Speaker may snatch it and answer. Get it wrong, and you put it back and sit this card out.
      - - The card goes to the Jackpot once a minute has gone by or everyone is out.
        - {needs: [race], text: "On a Race card, leave the sock and just shout."}
    care: Clear away drinks and anything sharp, and grab the sock, never each other.
