"""Give every character a font, one label at a time, leaving matplotlib's settings alone."""

import functools
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.text import Text

from mlnotes._base.checks import warn
from mlnotes._text.width import is_wide

CHINESE_FONTS = (
    *("Microsoft YaHei", "DengXian", "SimHei", "SimSun", "Microsoft JhengHei"),  # Windows
    *("PingFang SC", "Hiragino Sans GB", "Heiti SC", "Songti SC", "Arial Unicode MS"),  # macOS
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN"),  # Linux
    *("Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
    *("Noto Serif CJK SC", "AR PL UMing CN"),
)
# It ships with matplotlib and has a box for every character. Asked for by name, it raises no
# warning for each glyph, and it measures the same on every machine.
BOXES = "Last Resort High-Efficiency"
# It too ships with matplotlib, and has what Chinese fonts lack, such as ₁, ŷ and the minus sign.
SYMBOLS = "DejaVu Sans"


def give_fonts(artist: Any, *, browser_draws_text: bool = False) -> None:
    """Add fonts to each label within `artist`, for the characters that its own font lacks."""
    texts = artist.findobj(Text)
    chinese = [text for text in texts if any(map(is_wide, text.get_text()))]
    for text in texts:  # all of them, as a tick gets its minus sign only when it is drawn
        _add_family(text, SYMBOLS)
    if not chinese:
        return
    if isinstance(artist, Axes):
        chinese.append(artist.title)  # for the title that the reader may add next
    installed = None if browser_draws_text else _installed_font()
    if installed is None and mpl.rcParams["svg.fonttype"] != "none" and not _default_has_chinese():
        _warn_once()
    for text in chinese:
        _add_family(text, installed or BOXES)


def _add_family(text: Text, family: str) -> None:
    """matplotlib takes each character from the first family that has it, so boxes go last."""
    families = text.get_fontfamily()
    if family not in families:
        text.set_fontfamily([*(name for name in families if name != BOXES), family])


def _installed_font() -> str | None:
    names = {font.name for font in font_manager.fontManager.ttflist}
    return next((name for name in CHINESE_FONTS if name in names), None)


def _default_has_chinese() -> bool:
    """Whether the reader has already set matplotlib up with a Chinese font that we do not know."""
    for family in mpl.rcParams["font.family"]:
        path = font_manager.findfont(font_manager.FontProperties(family=[family]))
        if font_manager.get_font(path).get_char_index(ord("中")):
            return True
    return False


@functools.cache
def _warn_once() -> None:
    warn(
        "No Chinese font was found, so Chinese labels will show as boxes. Install Noto Sans "
        "CJK SC (on Debian or Ubuntu: apt install fonts-noto-cjk), delete matplotlib's font "
        f"list in {mpl.get_cachedir()}, and restart Python.",
        "没有找到中文字体，中文标签会显示成方框。"
        "请安装 Noto Sans CJK SC（Debian 或 Ubuntu：apt install fonts-noto-cjk），"
        f"删除 {mpl.get_cachedir()} 中 matplotlib 的字体列表，再重启 Python。",
    )
