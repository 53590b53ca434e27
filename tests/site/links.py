"""The links of a built site that lead nowhere."""

import html
import re
from urllib.parse import unquote, urlsplit


def dead(site, pages, served=True, left_out=()):
    """`pages` maps paths to HTML. Only a server takes a folder to mean its index.html."""
    ids = {site / name: set(re.findall(r'\bid="([^"]+)"', page)) for name, page in pages.items()}
    for name, page in pages.items():
        links = re.findall(r'<(?:a|link|script|img)\b[^<>]*? (?:href|src)="([^"]*)"', page)
        for link in map(urlsplit, set(map(html.unescape, links))):
            if link.scheme:
                continue
            here = site / name
            target = (here.parent / unquote(link.path)).resolve() if link.path else here
            target = target / "index.html" if served and target.is_dir() else target
            if target in left_out:
                continue
            lost = link.fragment and target in ids and unquote(link.fragment) not in ids[target]
            if lost or not target.is_relative_to(site.resolve()) or not target.is_file():
                yield f"{name}: {link.geturl()}"
