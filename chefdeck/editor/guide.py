"""The guide as the page shows it. It is made from the Markdown when asked for, so no copy can go stale."""

import base64
from typing import Any

from chefdeck.source import bundled

PAGES = ("writing", "printing", "uno", "class")


def guide() -> dict[str, Any]:
    """static/guide/content.js describes it."""
    from markdown_it import MarkdownIt  # most visits never open the guide

    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])
    pages = {name: markdown.render((bundled.GUIDE / f"{name}.md").read_text("utf-8")) for name in PAGES}
    pictures = {
        f"images/{path.name}": base64.b64encode(path.read_bytes()).decode("ascii")
        for path in sorted(bundled.GUIDE.glob("images/*.webp"))
    }
    return {"pages": pages, "pictures": pictures}
