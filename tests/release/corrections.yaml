# Each way in which the results differ from the release's, with a pattern for the lines that compare.py prints of it.

# The release's own copies of the decks, in decks/, are compared too, and none of these excuses them.
- why: >-
    The two bundled quizzes have topics and no longer print synonyms that the judge does not need, so --since reprints
    those cards, and `judge` accepts those synonyms only when it is given the `question`.
    quiz-chef-it has 27 cards, not 18.
  differences: '^[^>]*\b(print|validate|export) quiz-chef(-it)? |^manual: README.md \d+ print > output/quiz-chef.pdf'
- why: With nine more cards, a seed deals quiz-chef-it otherwise. A log lists its cards, so it replays as before.
  differences: '^games: (simulate|play) quiz-chef-it '
- why: The leaflet's rules have been translated.
  differences: "> codes: was \\['rules-in-english'\\], is \\[\\]$"
- why: Tabletop Simulator mixed up the pictures of two decks with the same sheet keys, so each deck has its own.
  differences: '--to tts > .* > (CardID|DeckIDs > \d+|CustomDeck > 1): '
- why: Tabletop Simulator drops a deck of one card, so it is saved as a card.
  differences: 'export questions.csv --to tts > .* > ObjectStates > 0 > (Name|Nickname|DeckIDs|ContainedObjects): '
- why: The editor's `copy` answers with the name of the deck that is open, where it gave null.
  differences: '^requests: \S+ copy > body: was None'
- why: A problem in an unsaved deck has no line. The one that it gave was no line of the file.
  differences: '^requests: \S+ check > body > \d+ > line: was \d+, is None'
