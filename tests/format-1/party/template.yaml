# Frozen: every release must read this file the same way.
format: 1
look: picture-book
colours:
  quiz-front: "#264"
fonts:
  heading: Lobster-Regular
  fallback: [FiraSans-Italic]
