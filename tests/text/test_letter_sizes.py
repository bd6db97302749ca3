"""Fira Sans is measured without reportlab, so that checking a deck need not load it. The two must agree."""

import subprocess
import sys

import pytest
from reportlab.pdfbase.ttfonts import TTFontFace

from chefdeck.source import bundled
from chefdeck.text.letter_sizes import AnyFontSizes, FiraSizes


@pytest.mark.parametrize("name", bundled.fonts())
def test_every_letter_of_every_weight_is_as_reportlab_reads_it(name):
    path = bundled.fonts()[name]
    face = TTFontFace(str(path))
    ours, theirs = FiraSizes(path.read_bytes()), AnyFontSizes(face)
    codes = {code + step for code in face.charToGlyph for step in (0, 1)} | {0, 0x1F355}
    for letter in map(chr, codes - {0xA0}):  # reportlab gives a no-break space the glyph of a space, and so do we
        assert (ours.glyph(letter), ours.advance(letter)) == (theirs.glyph(letter), theirs.advance(letter))
    for letter in "Åg7 Ж,":
        assert ours.reach(letter) == theirs.reach(letter)
    assert all(ours.glyph(chr(code)) for code in range(32, 127))


def test_checking_a_deck_of_words_loads_no_library_that_it_does_not_need():
    program = "import sys, chefdeck; assert chefdeck.validate('quiz-chef') == []; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"reportlab", "jsonschema", "PIL", "uharfbuzz", "pypdfium2"} & set(loaded)
