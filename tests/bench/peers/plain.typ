// Plain cards from CSV, as a person would write them in an hour: four tinted boxes a face, in Typst's own font.
#let (width, height) = (63mm, 88mm)
#let (left-edge, top-edge) = ((210mm - 3 * width) / 2, (297mm - 3 * height) / 2)
#let tints = (rgb("#cdebd0"), rgb("#fdf5c0"), rgb("#ffdfb8"), rgb("#fbd0d3"))
#let beeps = (black, purple, blue, fuchsia).map(ink => text(ink, weight: 700)[BEEP!])

#let mark(x, y, angle) = place(top + left, line(start: (x, y), length: 4mm, angle: angle, stroke: 0.25pt))
#let marks = for cut in range(4) {
  for y in (top-edge - 5mm, top-edge + 3 * height + 1mm) { mark(left-edge + cut * width, y, 90deg) }
  for x in (left-edge - 5mm, left-edge + 3 * width + 1mm) { mark(x, top-edge + cut * height, 0deg) }
}
#set page("a4", margin: (x: left-edge, top: top-edge, bottom: 0mm), background: marks)
#set text(9pt)

#let face(number, lines) = {
  for level in range(4) {
    let words = lines.at(level).split("BEEP!").join(beeps.at(level))
    let band = block(words, width: width - 6mm, height: 19mm, inset: 1.5mm, fill: tints.at(level))
    place(band, dx: 3mm, dy: 3mm + 20mm * level)
  }
  place(center + bottom, text(6pt, number), dy: -3mm)
}

// A row is the number, and then the question and the answer of each level.
#let side(rows, first) = rows.map(row => face(row.first(), range(first, 9, step: 2).map(column => row.at(column))))
#let sheet(faces) = page(grid(columns: 3 * (width,), rows: height, ..faces))

#for rows in csv("deck.csv").slice(1).chunks(9) {
  sheet(side(rows, 1))
  sheet((side(rows, 2) + (9 - rows.len()) * (none,)).chunks(3).map(row => row.rev()).flatten())
}
