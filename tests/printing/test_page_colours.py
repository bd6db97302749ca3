"""The words on the leaflet, the box, the UNO kit and the calibration sheet stand out, whatever the template."""

import pytest

from chefdeck.model.theme import READABLE, contrast
from tests import pdfs

DPI = 200
LOOKS = {
    "white text": "{text: '#fff', quiz-front: '#000', quiz-back: '#111', accent: '#000'}",
    "all pale": "{text: '#eee', accent: '#ffe', quiz-front: '#fff', crazy-back: '#ffe', wild: '#fff', green: '#fff'}",
    "all grey": "{text: '#909090', accent: '#909090', quiz-front: '#909090', crazy-back: '#909090'}",
}
JOBS = {
    "quiz leaflet": ("leaflet quiz-chef -o page.pdf", "page.pdf"),
    "low ink leaflet": ("leaflet crazy-chef --house-rule vegan --low-ink -o page.pdf", "page.pdf"),
    "box": ("box crazy-chef --boxes 2 -o page.pdf", "page.pdf"),
    "calibration": ("calibrate -o page.pdf", "page.pdf"),
    "uno": ("uno -o kit", "kit/guide.pdf"),
}


def faint_words(path):
    """Those whose box holds no two pixels that differ enough. A picture of a card is the cards' own affair."""
    with pdfs.own_pages(path) as pages:
        for number, page in enumerate(pages):
            image = pdfs.image(path, number, DPI).convert("L")
            words = page.extract_words()
            for word in (word for word in words if sum(map(str.isalpha, word["text"])) > 2):
                box = [round(word[edge] * DPI / 72) for edge in ("x0", "top", "x1", "bottom")]
                darkest, lightest = ("#" + f"{grey:02x}" * 3 for grey in image.crop(box).getextrema())
                if contrast(darkest, lightest) < READABLE:
                    yield word["text"]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("job", JOBS)
def test_every_word_stands_out(run, write, job, look):
    command, path = JOBS[job]
    run(*command.split(), "--template", write(f"format: 1\ncolours: {LOOKS[look]}\n", "look.yaml"))
    assert list(faint_words(path)) == []
