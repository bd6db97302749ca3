"""The bundled looks, and large cards."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from reportlab.pdfbase.ttfonts import TTFontFile

from chefdeck import render, validate
from chefdeck.checks.validator import approve
from chefdeck.model.settings import Side
from chefdeck.printing.reprint_record import prints_of
from chefdeck.source import bundled
from tests import pdfs
from tests.decks import quiz_deck, save
from tests.faces.images import face_image
from tests.faces.test_pictures import crazy, quiz

LOOKS = list(bundled.looks())


def faces(deck, **flags):
    proof = approve(deck, **flags)
    return [face_image(proof.faces, proof.deck.cards[0], side, (315, 440), 127) for side in Side]


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


@pytest.mark.parametrize("look", LOOKS[1:])
@pytest.mark.parametrize("deck", bundled.decks())
def test_every_bundled_deck_prints_in_every_look(deck, look):
    assert validate(deck, template=look) == []


@pytest.mark.parametrize("game", [quiz, crazy])
def test_looks_differ_in_their_shapes_even_in_the_same_colours_and_fonts(game):
    default = bundled.read("default.yaml")
    edges = []
    for look in LOOKS:
        template = save({**default, "format": 1, "look": look}, Path("same.yaml"))
        edges.append([each.convert("L").filter(ImageFilter.FIND_EDGES) for each in faces(game(), template=template)])
    for one, other in combinations(edges, 2):
        for ours, theirs in zip(one, other, strict=True):
            assert ImageStat.Stat(ImageChops.difference(ours, theirs)).mean[0] > 2


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", [quiz, crazy])
def test_a_look_has_one_colour_at_the_cut_and_a_form_with_little_ink(game, look):
    for face in faces(game(), template=look):
        face.paste(face.getpixel((0, 0)), (4, 4, face.width - 4, face.height - 4))
        assert len(face.getcolors(10**6)) == 1
    assert max(map(darkness, faces(game(), template=look, low_ink=True))) < 0.09


@pytest.mark.parametrize("look", LOOKS[1:])
def test_a_look_dresses_the_box_and_the_leaflet(run, look):
    theme = approve(quiz(), template=look).faces.theme
    for command, game in (("box", quiz), ("leaflet", crazy)):
        run(command, game({"dedication": "Dla Zofii, żółć"}), "--template", look, "-o", "out.pdf")
        assert "Dla Zofii, żółć" in pdfs.texts("out.pdf")[0]
        colours = sorted(pdfs.image("out.pdf", dpi=30).convert("RGB").getcolors(10**6), reverse=True)
        assert theme.colours["quiz-front"] in ["#" + bytes(colour).hex() for _, colour in colours[:4]]


@pytest.mark.parametrize("look", LOOKS[1:])
def test_a_looks_own_fonts_have_our_languages_and_others_fall_back(look):
    proof = approve(quiz({"title": "Кухня"}, answer="σαλάτα"), template=look)
    for path in set(proof.faces.theme.fonts.values()):
        assert set(map(ord, "ąćęłńóśźżŁŻœçéèêëîïôùßäöüñ¿„”’")) <= TTFontFile(str(path)).charToGlyph.keys()


def test_a_deck_names_its_look_from_any_folder_and_a_reprint_notices_it(write):
    Path("decks").mkdir()
    deck = save(quiz_deck(1, print={"template": "Picture Book"}), Path("decks/deck.yaml"))
    assert faces(deck) == faces(deck, template="picture-book") != faces(deck, template="classic")
    proofs = [approve(deck, template=look) for look in LOOKS] + [approve(save(quiz_deck(1), Path("plain.yaml")))]
    marks = [prints_of(proof, proof.deck.cards)[0] for proof in proofs]
    assert marks[0] == marks[-1] and len(set(marks)) == len(LOOKS)


def test_a_file_wins_over_a_look_and_a_misspelt_look_is_told(write):
    (problem,) = validate(quiz({"print": {"template": "tratoria"}}))
    assert problem.code == "missing-file" and "tratoria" in problem.source_line and "trattoria" in problem.hint
    write('format: 1\ncolours: {quiz-front: "#123456"}', "trattoria")
    assert faces(quiz(), template="trattoria")[0].getpixel((0, 0)) == (0x12, 0x34, 0x56)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", [quiz, crazy])
def test_a_large_card_has_type_half_as_large_again(game, look):
    deck = game(note="It is only small print.") if game is quiz else game()

    def smallest(size):
        render(deck, "out.pdf", template=look, card_size=size, layout="single", bleed=0)
        return [min(letter.size for letter in page) for page in pdfs.letters("out.pdf")[:2]]

    for standard, large in zip(smallest("standard"), smallest("large"), strict=True):
        assert large >= max(1.4 * standard, 12)
