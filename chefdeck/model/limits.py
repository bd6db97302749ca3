"""Sizes past which input is refused at once, rather than left to exhaust time or memory."""

FILE_BYTES = 32 * 2**20
PICTURE_BYTES = 64 * 2**20  # a phone's largest photographs pass the limit for other files
UNZIPPED_BYTES = 200 * 2**20
ZIPPED_FILES = 1_000
CARDS = 20_000
ITEMS = 5 * CARDS  # in a list, or rows in a sheet: four questions a card, and room for spares
DEPTH = 20
NODES = 2_000_000
FIELD_CHARACTERS = 1_000
IMAGE_PIXELS = 50_000_000  # in an image that we make
PICTURE_PIXELS = 120_000_000  # in an author's picture
LONG_PICTURE_PIXELS = 50_000_000  # in one that is over a million pixels long
SHAPES = 20_000
SVG_SECONDS = 30
SVG_BYTES = 2 * 2**30  # of memory for drawing one
SEED = 10**18
BOXES = 20
SETS = 26  # each has a letter
CARD_THICKNESS = (0.05, 3)  # the least and the most, in mm
DPI = (30, 2400)
