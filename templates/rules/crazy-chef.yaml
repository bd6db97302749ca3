# The rules as players read them, on the leaflet and in docs/reference/crazy-chef-rules.md.
# After a change, run `make manual` to copy it to that page.
#
# The keys are explained in quiz-chef.yaml. A rule's `briefs` are the same rule cut down for the UNO reference cards:
# change both together. In those, a name in braces is an action's label, or the Drink Water card.
format: 1
game: crazy-chef
title: Crazy Chef
tagline: [Empty your hand and go home., The slowest chef does the dishes.]
players: 3 to 10 players
age: 8+
sections:
  - key: setup
    kind: rules
    heading: Getting ready
    paragraphs:
      - Shuffle, give everyone ten cards, and leave the rest face down as the draw pile. Turn one up to start the
        discards; whatever it shows, it does nothing. The player on the dealer's left begins, and turns go clockwise.
    briefs:
      deal:
        heading: Deal ten cards each
        text: Turn one up. It has no effect. The dealer’s left starts.

  - key: turn
    kind: rules
    heading: Your turn
    paragraphs:
      - - {needs: [coloured-action], text: "Play one card with the same colour, food or action as the top card."}
        - {unless: [coloured-action], text: Play one card with the same colour or food as the top card.}
        - {needs: [wild], text: A Wild goes on anything.}
        - If you can play, you have to. If you cannot, keep drawing until a card fits, and play that one.
      - When the draw pile is used up, shuffle all the discards but the top one into a new pile. If there is still
        nothing that fits, pass.
    briefs:
      match:
        heading: Match the top card
        text: By colour, number or action. If you can play, you must.
      draw:
        heading: Nothing to play?
        text: Draw until you can, then play.

  - key: out-of-turn
    kind: rules
    heading: Jumping in
    needs: [twins]
    paragraphs:
      - - Holding the twin of the top card, with the same colour and face? Slap it down, whoever's turn it is, even on
          your own card. The turn then moves on from you.
        - {needs: [twin-wild], text: All Wilds are twins.}
    care: Slap the pile gently, as other fingers may be there first.
    briefs:
      twins:
        heading: Exact matches go out of turn
        text: Hold the top card’s twin? Play it at once. Play goes on from you.

  - key: actions
    kind: rules
    heading: Action cards
    needs: [plain-action]
    items:
      - term: Skip
        card: skip
        text:
          - The next player misses a turn.
          - {needs: [twin-skip], text: Several Skips still skip only one.}
        briefs:
          skip:
            text: The next player misses a turn. As a block, it sends the penalty on to them.
      - term: Reverse
        card: reverse
        text: Turns now go the other way round.
        briefs:
          reverse:
            text: Play changes direction. As a block, it sends the penalty back.
      - term: Rotate
        card: rotate
        text: Every hand moves along one seat, the way that turns are going.
        briefs:
          rotate:
            text: Every hand moves one seat in the direction of play.
      - term: Swap
        card: swap
        text:
          - Trade hands with anyone you choose.
          - {needs: [twin-swap], text: "If a twin lands before you choose, its player trades instead."}
        briefs:
          swap:
            text: You must swap hands with a player of your choice.

  - key: penalties
    kind: rules
    heading: Penalty cards
    needs: [penalty]
    paragraphs:
      - - A penalty hits the player after whoever played last. Taking it uses up their turn.
        - {needs: [twins], text: They may not jump in until another card has been played.}
    briefs:
      penalty:
        heading: Hit by a penalty?
        text: Stack it, block it, or take it. Taking it ends your turn.
    items:
      - term: Draw 2
        card: draw-2
        text: Draw two cards.
        briefs:
          draw-2:
            text: The next player must draw 2 cards.
      - term: Wild
        card: wild
        text: Draw two cards. Its player calls the colour that comes next.
        briefs:
          wild:
            text: Name a colour. The next player draws 2 cards.
          wild-penalty:
            heading: A {wild} also means draw 2
            text: It is a penalty for the next player, just as a {draw_2} is.
      - term: Draw 1
        card: draw-1
        text: Take a card, unseen, out of each of the other hands.
        briefs:
          draw-1:
            text: The next player takes one card, unseen, from every other player.
      - term: Double
        card: double
        text: Draw as many cards as you already hold.
        briefs:
          double:
            text: The next player draws until their hand is twice the size.

  - key: blocking
    kind: rules
    heading: Passing a penalty on
    needs: [stack-or-block]
    paragraphs:
      - Until a penalty is taken, it can be moved along.
    items:
      - key: stack
        term: Stack
        needs: [stack]
        text:
          - Anyone may add its twin, and the next player faces them all.
          - {needs: [twin-draw-2], text: Two Draw 2s cost four cards.}
          - {needs: [twin-double], text: Two Doubles turn a hand of five into twenty.}
        briefs:
          stack:
            heading: Only identical cards stack
            text: Two red {draw_2} cards make the next player draw 4. A blue one cannot be added.
      - key: block
        term: Block
        needs: [block]
        text:
          - {needs: [blocking-skip], text: "Its target may play a Skip of its colour, to send it to the next player."}
          - needs: [blocking-skip, blocking-reverse]
            text: A Reverse of its colour turns play round and sends it back.
          - unless: [blocking-skip]
            text: Its target may play a Reverse of its colour, to turn play round and send it back.
          - {needs: [wild], text: A Wild has the colour that was called.}
          - The new target may block too.
          - {needs: [twins], text: "Anyone may jump in with a blocker's twin, but the stack grows no more."}
        briefs:
          block:
            heading: "{skip} and {reverse} block"
            text: One of the penalty’s colour sends it to a neighbour, who may block too.

  - key: winning
    kind: rules
    heading: Winning, and the dishes
    paragraphs:
      - Run out of cards and you win on the spot; your last card has no effect. Everyone else races to throw their cards
        on the table. The slowest loses, and does the dishes by shuffling and dealing the next game.
      - - needs: [draw-1]
          text: A Draw 1 that takes your last card wins for you as well. Its target, seeing that coming, may throw down
            straight away.
    care: Throw cards down low and flat, never at anyone.
    briefs:
      win:
        heading: First out of cards wins
        text: The rest throw their cards down. The slowest loses, and deals.

  - key: wild
    kind: house-rule
    heading: Wild
    needs: [wild]
    remedy: Add some Wilds, or leave that rule out.
    paragraphs:
      - Play a Wild with a long, silly cry of "Wild!" The others must get up, twirl and sit. Once its penalty is taken,
        name the slowest, who draws two for each Wild in the stack. That cannot be blocked, and costs no turn.
    care: Leave room between the chairs, and let anyone who cannot spin safely clap instead.
    briefs:
      wild-rule:
        heading: "{wild}"
        text: The others stand, spin and sit. The slowest draws 2.

  - key: drink-water
    kind: house-rule
    heading: Drink water
    needs: [yellow-chicken]
    remedy: Add a yellow chicken, or leave that rule out.
    paragraphs:
      - The yellow chicken becomes a penalty, and the rules for penalties apply to it. Its taker goes off for a drink of
        water while you count the seconds aloud. Each second costs them one card for each chicken.
    care: Walk, sip slowly, and keep the way clear and dry.
    briefs:
      drink-water:
        heading: Drink Water
        text: "The {drink_water} (chicken) is a penalty: fetch a drink, and get a card for each second away."

  - key: vegan
    kind: house-rule
    heading: Vegan
    needs: [meat, triplets]
    remedy: It takes a food that is meat, and three copies of one card. Add them, or leave that rule out.
    paragraphs:
      - - Play three identical cards in a row and you may turn vegan, if you say so before the next card. On later turns
          you may lay two meatless cards together; only the upper one has to match, and only it takes effect.
        - {needs: [penalty], text: You cannot do that while facing a penalty.}
      - You may never play meat again. If a turn leaves you nothing but meat to play, you lose and the game ends.
    briefs:
      vegan:
        heading: Vegan
        text: Play three identical cards to turn vegan, then two meatless cards a turn. Forced to play meat? You lose.

  - key: grocery-store
    kind: house-rule
    heading: Grocery store
    needs: [wild]
    remedy: Add some Wilds, or leave that rule out.
    paragraphs:
      - When you play a Wild, you may open a shop in the colour you call. Cards of that colour are now played onto the
        shop's own pile, and are matched as usual. Whoever plays the next Wild picks up the whole shop, unless that Wild
        was their last card, and may open a new one.
    briefs:
      grocery-store:
        heading: Grocery Store
        text: A {wild} may open a shop for its colour. Those cards pile up for whoever plays the next {wild}.
