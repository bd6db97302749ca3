"""Arguments: a script, which lies beside its deck, and then any folders of fonts."""

import sys

import typst

script, *fonts = sys.argv[1:]
typst.compile(script, output=f"{script}.pdf", font_paths=fonts, ignore_system_fonts=True, pdf_tags=False)
