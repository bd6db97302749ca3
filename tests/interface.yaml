# What programs and saved files may rely on. `python -m tests.interface` adds to it; nothing is taken out.
# ! marks what is required. = marks a flag that takes a value, before its default; ... marks what may be repeated.
python:
  '**flags': [bleed, card_size, layout, low_ink, margin, mark, offset, paper, reverse, side, template]
  CrazyChef: [.hand_sizes, .legal_moves, .moves, .over, .penalty, .players, .push, .reshuffles, .setup,
    .state, .turn, .winners]
  CrazyChef(): [deck, '*', players=None, house_rules=(), seed=1, position=None]
  CrazyChef.legal_moves(): [seat=None]
  CrazyChef.push(): [move]
  CrazyChef.setup(): []
  CrazyChef.state(): []
  DeckError: [(Exception)]
  IllegalMoveError: [(Exception), (ValueError)]
  Judgement: [(tuple), .reason, .verdict]
  Problem: [.code, .column, .file, .hint, .line, .message, .remedies, .severity, .source_line]
  QuizChef: [.card, .disputed, .legal_moves, .moves, .over, .players, .push, .question, .setup, .state,
    .winners]
  QuizChef(): [deck, '*', players=None, level='green', chaos=False, seed=1, position=None]
  QuizChef.legal_moves(): [seat=None]
  QuizChef.push(): [move]
  QuizChef.setup(): []
  QuizChef.state(): []
  UnreadableMoveError: [(Exception), (ValueError)]
  Verdict: [(str), .ACCEPT, .DISPUTE, .REJECT]
  judge(): ['*', answer, guess, synonyms=(), reject=(), language='en', question='']
  load_deck(): [path]
  render(): [deck, output, '*', only=None, since=None, sets=None, blank=None, '**flags']
  validate(): [deck, '**flags']
flags:
  add: [DECK!, --answer=, --green=, --id=, --level=, --note=, --orange=, --question=, --red=, --reject=...,
    --special=, --synonym=..., --yellow=]
  answers: [DECK!, --card-size=, --low-ink/--no-low-ink, --only=, --paper=, --since=, --template=, -o/--output=]
  box: [DECK!, --blank=, --boxes=, --card-size=, --low-ink/--no-low-ink, --margin=, --only=, --paper=,
    --sets=, --sleeves, --template=, --thickness=0.32, -o/--output=]
  calibrate: [--language=en, --layout=duplex-long, --offset=, --paper=, --side=, --template=, -o/--output=]
  edit: [DECK, --card-size=, --low-ink/--no-low-ink, --mark=, --no-browser, --port=, --template=]
  export: [DECK!, --bleed=, --card-size=, --delimiter=, --dpi=, --force, --low-ink/--no-low-ink, --mark=,
    --only=, --preset=, --template=, --to=!, -o/--output=]
  import: [FILE...!, --append, --columns=, --delimiter=, --encoding=, --force, --language=, --sheet=,
    --skip-duplicates, --title=, --topic=..., -o/--output=]
  judge: [ANSWER!, GUESS!, --json, --language=en, --question=, --reject=..., --synonym=...]
  leaflet: [DECK!, --card-size=, --chaos, --house-rule=..., --layout=duplex-short, --level=, --low-ink/--no-low-ink,
    --margin=, --paper=, --reverse, --side=, --template=, -o/--output=]
  new: [PATH!, --force, --game=quiz-chef, --language=, --title=]
  play: [DECK!, --chaos, --force, --house-rule=..., --level=, --log=, --players=, --seed=, --teams=]
  print: [DECK..., --blank=, --bleed=, --card-size=, --layout=, --low-ink/--no-low-ink, --margin=, --mark=,
    --offset=, --only=, --paper=, --reverse, --sets=, --side=, --since=, --template=, -o/--output=]
  replay: [FILE!, --json]
  schema: [GAME!]
  simulate: [DECK!, --chaos, --games=1000, --house-rule=..., --json, --level=, --players=, --seed=1, --skill=]
  uno: ['--boxes=108,108', --force, --json, --labels=, --language=en, --marks, --offset=, --paper=, --sacrifice=2,
    --start=, --template=, -o/--output=]
  validate: [DECK...!, --bleed=, --card-size=, --json, --layout=, --low-ink/--no-low-ink, --margin=, --mark=,
    --paper=, --strict, --template=]
keys:
  crazy-chef: [actions, actions.colours, actions.copies!, actions.focus, actions.icon, actions.id!, actions.name,
    colours!, colours.id!, colours.ink!, colours.name, colours.symbol!, dedication, focus, foods!, foods.copies!,
    foods.focus, foods.icon, foods.id!, foods.meat, foods.name, foods.number, format!, game!, language,
    picture, print, print.bleed, print.card-size, print.layout, print.low-ink, print.margin, print.paper,
    print.template, title!]
  crazy-chef scenario: [deck, format!, game!, house-rules, moves, players, position, position.discard,
    position.draw, position.hands!, position.top!, position.turn, seed]
  label sheets: [format!, products!, products.brand, products.codes!, products.columns!, products.label!,
    products.left!, products.paper!, products.pitch!, products.rows!, products.top!]
  quiz-chef: [cards, cards.green!, cards.green.answer!, cards.green.beep, cards.green.focus, cards.green.note,
    cards.green.picture, cards.green.question!, cards.green.reject, cards.green.synonyms, cards.green.topic,
    cards.id, cards.special, dedication, focus, format!, game!, language, picture, print, print.bleed,
    print.card-size, print.layout, print.low-ink, print.margin, print.paper, print.template, spare, spare.answer!,
    spare.beep, spare.focus, spare.level, spare.note, spare.picture, spare.question!, spare.reject, spare.synonyms,
    spare.topic, title!]
  quiz-chef scenario: [chaos, deck, format!, game!, level, moves, players, position, position.draw, position.jackpot,
    position.speaker, position.won, seed]
  spreadsheet: [Answer, BEEP colour, Card, Correct answer, Deck language, Deck title, Definition, Id,
    Level, Note, Option, Picture, Picture focus, Question, Reject, Spare, Special, Synonyms, Term, Topic]
  template: [colours, colours.accent, colours.black, colours.crazy-back, colours.fuchsia, colours.green,
    colours.orange, colours.purple, colours.quiz-back, colours.quiz-front, colours.race, colours.red,
    colours.sky-blue, colours.steal, colours.text, colours.wild, colours.yellow, fonts, fonts.bold, fonts.fallback,
    fonts.heading, fonts.italic, fonts.regular, format!, labels, labels.also, labels.answers, labels.backs,
    labels.double, labels.draw-1, labels.draw-2, labels.fronts, labels.race, labels.race-effect, labels.reverse,
    labels.rotate, labels.sheet, labels.skip, labels.steal, labels.steal-effect, labels.swap, labels.wild,
    look]
choices:
  --layout: [duplex-long, duplex-short, fold, single]
  --side: [backs, both, fronts]
  add --level: [easy, expert, green, hard, medium, orange, red, yellow]
  add --special: [race, steal]
  calibrate --layout: [duplex-long, duplex-short]
  crazy-chef actions.id: [double, draw-1, draw-2, reverse, rotate, skip, swap, wild]
  crazy-chef colours.symbol: [circle, cross, diamond, heart, hexagon, square, star, triangle]
  crazy-chef print.layout: [duplex-long, duplex-short, fold, single]
  export --preset: [gamecrafter, mpc]
  export --to: [csv, json, png, tts, xlsx, zip]
  leaflet --layout: [duplex-long, duplex-short]
  new --game: [crazy-chef, quiz-chef]
  quiz-chef cards.green.beep: [black, fuchsia, purple, sky-blue]
  quiz-chef cards.special: [race, steal]
  quiz-chef print.layout: [duplex-long, duplex-short, fold, single]
  quiz-chef scenario level: [black, fuchsia, green, orange, purple, red, sky-blue, yellow]
  quiz-chef spare.beep: [black, fuchsia, purple, sky-blue]
  quiz-chef spare.level: [green, orange, red, yellow]
  schema game: [crazy-chef, quiz-chef, template]
  template look: [celebration, classic, picture-book, trattoria]
bundled:
  card sizes: [bridge=57x89, large=95x135, poker=63.5x88.9, standard=63x88, tarot=70x120, uno=56x88]
  decks: [crazy-chef, crazy-chef-de, crazy-chef-es, crazy-chef-fr, crazy-chef-it, crazy-chef-pl, quiz-chef,
    quiz-chef-de, quiz-chef-es, quiz-chef-fr, quiz-chef-it, quiz-chef-pl]
  fonts: ['Baloo2[wght]', BarlowSemiCondensed-Bold, BarlowSemiCondensed-Italic, BarlowSemiCondensed-Medium,
    DMSerifDisplay-Regular, FiraSans-Black, FiraSans-BlackItalic, FiraSans-Bold, FiraSans-BoldItalic,
    FiraSans-ExtraBold, FiraSans-ExtraBoldItalic, FiraSans-ExtraLight, FiraSans-ExtraLightItalic, FiraSans-Italic,
    FiraSans-Light, FiraSans-LightItalic, FiraSans-Medium, FiraSans-MediumItalic, FiraSans-Regular, FiraSans-SemiBold,
    FiraSans-SemiBoldItalic, FiraSans-Thin, FiraSans-ThinItalic, Lobster-Regular, ZillaSlab-Bold, ZillaSlab-Italic,
    ZillaSlab-Medium]
  house rules: [drink-water, grocery-store, vegan, wild]
  icons: [apple, bread, carrot, cheese, chef, chicken, double, draw-1, draw-2, egg, fish, index-reverse,
    index-rotate, index-skip, index-swap, index-wild, mark-blocker, mark-meat, mark-penalty, mark-stacks,
    mushroom, pattern-fork, pattern-pan, pattern-pin, pattern-spoon, pattern-whisk, pork, reverse, rotate,
    skip, swap, wild]
  label languages: [ar, de, en, es, fr, he, hi, it, ja, ko, pl, th, zh, zh-hant]
  label products: ['5167', '8167', L7651]
  looks: [celebration, classic, picture-book, trattoria]
  papers: [a3, a4, letter]
json:
  export crazy-chef.yaml --to json -o -: [actions.colours, actions.copies, actions.icon, actions.id, actions.name,
    cards.copies, cards.name, colours.id, colours.ink, colours.name, colours.symbol, foods.copies, foods.icon,
    foods.id, foods.meat, foods.name, foods.number, format, game, language, print.bleed, print.card-size,
    print.layout, print.low-ink, print.margin, print.paper, print.template, title]
  export party/crazy-chef.yaml --to json -o -: [actions.colours, actions.copies, actions.focus, actions.icon,
    actions.id, actions.name, cards.copies, cards.name, colours.id, colours.ink, colours.name, colours.symbol,
    dedication, focus, foods.copies, foods.focus, foods.icon, foods.id, foods.meat, foods.name, foods.number,
    format, game, language, picture, print.bleed, print.card-size, print.layout, print.low-ink, print.margin,
    print.paper, print.template, title]
  export party/quiz-chef.yaml --to json -o -: [cards.green.answer, cards.green.beep, cards.green.focus,
    cards.green.note, cards.green.picture, cards.green.question, cards.green.reject, cards.green.synonyms,
    cards.green.topic, cards.id, cards.special, dedication, focus, format, game, language, picture, print.bleed,
    print.card-size, print.layout, print.low-ink, print.margin, print.paper, print.template, spare.answer,
    spare.beep, spare.focus, spare.level, spare.note, spare.picture, spare.question, spare.reject, spare.synonyms,
    spare.topic, title]
  export quiz-chef.yaml --to json -o -: [cards.green.answer, cards.green.beep, cards.green.note, cards.green.question,
    cards.green.reject, cards.green.synonyms, cards.id, cards.special, format, game, language, print.bleed,
    print.card-size, print.layout, print.low-ink, print.margin, print.paper, print.template, spare.answer,
    spare.beep, spare.level, spare.note, spare.question, spare.reject, spare.synonyms, title]
  judge salt salt --json: [reason, verdict]
  replay crazy-log.yaml --json: [colour, direction, hands, loser, over, top, turn, winners]
  replay quiz-log.yaml --json: [jackpot, over, speaker, winners, won]
  simulate crazy-chef --games 2 --json: [game, games, largest_hand, length.longest, length.median, length.shortest,
    moves, no_winner, players, ran_out, unfinished, wins]
  simulate quiz-chef --games 2 --json: [game, games, largest_jackpot, length.longest, length.median, length.shortest,
    moves, no_winner, players, ran_out, unfinished, wins]
  uno --json: [relabel.becomes, relabel.card, relabel.copies, remove.card, remove.copies, total]
  validate gone.yaml --json: [problems.code, problems.column, problems.file, problems.hint, problems.line,
    problems.message, problems.severity]
requests:
  /api/add-picture: [data!, name!]
  /api/as-zip: []
  /api/bare-picture: [data!, name!]
  /api/bring-back: [name!, seen!]
  /api/bring-files: [data, deck!, name!, options, options.columns, options.delimiter, options.encoding,
    options.language, options.sheet, options.skip_duplicates, options.title, options.topics, options.usual_language,
    options.without]
  /api/check: [deck!]
  /api/choices: []
  /api/copy: [name!]
  /api/decks: []
  /api/discard: []
  /api/earlier-copies: []
  /api/find-emoji: [language, words!]
  /api/first: []
  /api/judge: [answer!, guess!, language, question, reject, synonyms]
  /api/keep-look: [look!]
  /api/looks: []
  /api/pdf: [choices!, choices.blank, choices.blank_alone, choices.bleed, choices.card_size, choices.layout,
    choices.low_ink, choices.margin, choices.mark, choices.offset, choices.only, choices.paper, choices.reverse,
    choices.sets, choices.side, choices.since, choices.template, deck!]
  /api/picture: [name!]
  /api/plan: [choices!, choices.blank, choices.blank_alone, choices.bleed, choices.card_size, choices.layout,
    choices.low_ink, choices.margin, choices.mark, choices.offset, choices.only, choices.paper, choices.reverse,
    choices.sets, choices.side, choices.since, choices.template, deck!]
  /api/preview: [deck!, photos]
  /api/print-download: [order!, order.look, order.options, order.since, order.thing!, order.unzip_in,
    order.usual, order.usual.by_hand, order.usual.fold, order.usual.layout, order.usual.offset, order.usual.paper,
    order.usual.region_paper, order.usual.reverse]
  /api/print-dropped: [data!, name!]
  /api/print-finish: [snapshot!]
  /api/print-history: []
  /api/print-page: [name!, page!]
  /api/print-part: [part!, snapshot!]
  /api/print-plan: [order!, order.look, order.options, order.since, order.thing!, order.unzip_in, order.usual,
    order.usual.by_hand, order.usual.fold, order.usual.layout, order.usual.offset, order.usual.paper,
    order.usual.region_paper, order.usual.reverse]
  /api/read: []
  /api/read-sheet: [data, deck, name!, next_id, options, options.columns, options.delimiter, options.encoding,
    options.language, options.sheet, options.skip_duplicates, options.title, options.topics, options.usual_language,
    options.without]
  /api/rename: [name!]
  /api/save: [deck!, seen!]
  /api/set-aside: [deck!]
  /api/split-answer: [answer!, language]
  /api/spreadsheet: [data!, deck!, name!, options, options.columns, options.delimiter, options.encoding,
    options.language, options.sheet, options.skip_duplicates, options.title, options.topics, options.usual_language,
    options.without]
  /api/start: [title!]
  /api/start-from-sheet: [data, name!, options, options.columns, options.delimiter, options.encoding,
    options.language, options.sheet, options.skip_duplicates, options.title, options.topics, options.usual_language,
    options.without]
  /api/state: [seen]
  /api/take: [data!, name!]
  /api/thumbnails: [pictures!]
  /api/uno-deck: [options!, options.as_one, options.boxes, options.labels, options.language, options.marks,
    options.offset, options.paper, options.sacrifice, options.start, options.stickers, options.template]
  /api/uno-kit: [options!, options.as_one, options.boxes, options.labels, options.language, options.marks,
    options.offset, options.paper, options.sacrifice, options.start, options.stickers, options.template]
  /api/uno-labels: []
  /api/uno-steps: [options!, options.as_one, options.boxes, options.labels, options.language, options.marks,
    options.offset, options.paper, options.sacrifice, options.start, options.stickers, options.template]
  /api/version: [name!]
  /api/versions: []
  /api/{name}: [POST]
  /guide.json: [GET, HEAD]
  /pictures/{name}.jpg: [GET, HEAD]
  /pictures/{name}.png: [GET, HEAD]
  /words.json: [GET, HEAD]
  /{address:path}: [GET, HEAD]
  order.options for answers: [card_size, low_ink, mark, only, paper, since, template]
  order.options for box: [blank, boxes, card_size, low_ink, margin, mark, only, paper, sets, sleeves,
    template, thickness]
  order.options for cards: [blank, blank_alone, bleed, card_size, layout, low_ink, margin, mark, offset,
    only, paper, reverse, sets, side, since, template]
  order.options for export: [bleed, card_size, delimiter, dpi, folder, low_ink, mark, only, preset, template,
    to!]
  order.options for leaflet: [card_size, chaos, house_rules, layout, level, low_ink, margin, mark, paper,
    reverse, side, template]
  order.options for order-trial: [language, layout, offset, paper, side, template]
  order.options for printer-test: [language, layout, offset, paper, side, template]
codes:
  problems: [alternatives-in-answer, an-before-blank, answer-in-question, article-before-blank, bad-setting,
    bad-setup, bad-value, box-too-large, bracket-in-answer, card-too-large, cell-format, coarse-art, dashed-level,
    doubtful-art, duplicate-question, empty-value, encoding, extra-cells, faint-colour, file-changed,
    file-exists, formula, guessed-columns, guessed-encoding, guessed-key, hidden-row, html-tags, idle-rule,
    illegal-move, in-english, indentation, label-layout, label-size, left-out, left-over, limit, lookalike,
    maybe-comment, maybe-list, missing-character, missing-file, missing-key, missing-level, missing-space,
    most-changed, needs-options, needs-quotes, new-id, no-blank, no-cards, no-colour, no-foods, no-labels,
    no-level, no-questions, not-like-uno, not-our-pdf, not-reprinted, not-text, other-look, other-paper,
    other-sets, output-is-input, paper-too-small, repeated-beep, repeated-id, repeated-key, repeated-level,
    right-to-left, rules-in-english, several-answers, similar-question, skipped-row, spread-levels, synonym-rejected,
    text-too-long, title-kept, title-left-off, too-few-cards, too-many-boxes, unclear-columns, unclear-sheet,
    unclosed-quote, unfinished-card, unknown-card, unknown-format, unknown-key, unknown-labels, unknown-topic,
    unknown-word, unreadable-file, unreadable-move, unreadable-workbook, unreadable-zip, unsafe-edit,
    unsafe-zip, unusable-art, unusable-font, unused-column, unused-sheet, unwritable-file, wrong-game,
    wrong-shape, yaml-syntax]
