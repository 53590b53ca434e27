"""The workbench as it is built: its form, and one worked example.

A field names itself in data-field. A part with data-when shows while that field has one of those
values. The text has no `name`, so no submission could carry it.
"""

import json
import re
from html import escape

from docs.apps.workbench import controls, pasted
from docs.apps.workbench.answer import answer
from docs.apps.workbench.controls import button
from docs.apps.workbench.metrics import COUNTS
from docs.apps.workbench.notes import Note
from docs.apps.workbench.starting_points import starting_points
from mlnotes._text.language import say, speaking

NEEDS_PYTHON = re.compile('<button.*?</button>|<details class="new-row".*?</details>')
BLANK = {
    "tree": {"text": "", "algorithm": "ID3", "split": "binary", "depth": ""}
    | {"pruning": "", "validation": "", "ties": ""},
    "counts": dict.fromkeys(COUNTS, ""),
    "predictions": {"text": ""},
}


def workbench(lang: str) -> str:
    """The HTML."""
    with speaking(lang):
        fields = next(iter(starting_points()["tree"].values()))
        example = NEEDS_PYTHON.sub("", answer({"mode": "tree", "lang": lang, **fields})["result"])
        top = _form(lang)
        caption = say(
            "An example: ID3 on the four roads of the lesson on information gain.",
            "示例：对“信息增益”一课的四段路运行 ID3。",
        )
    return f"""<div class="workbench" data-search-exclude>{top}
<div class="outcome" tabindex="-1"><div class="problem" role="alert"></div><div class="notes"></div>
<div class="result"><p class="aside">{caption}</p>{example}</div></div></div>"""


def _settings(lang: str) -> str:
    """Each example comes already read, so that its choices show without a download."""
    examples = {
        mode: [
            {
                "title": title,
                "fields": fields,
                "reply": answer({"mode": mode, "lang": lang, "readOnly": True, **fields}),
            }
            for title, fields in titled.items()
        ]
        for mode, titled in starting_points().items()
    }
    limits = {"maxRows": pasted.MAX_ROWS, "maxColumns": pasted.MAX_COLUMNS}
    too_large = controls.message(Note(pasted.too_large(), too_large=True))
    settings = {"blank": BLANK, "examples": examples, "tooLarge": too_large, **limits}
    return escape(json.dumps(settings, ensure_ascii=False))


def _form(lang: str) -> str:
    """Hidden until its script runs. If that never happens, the style sheet shows the warning."""
    modes = {
        "tree": say("Decision tree", "决策树"),
        "counts": say("Four counts", "混淆矩阵"),
        "predictions": say("Predictions", "预测结果"),
    }
    no_script = say(
        "The workbench's script has not arrived. Check your connection and that JavaScript is on, "
        'then <a href="./">reload</a>. Meanwhile, here is an example of what it gives.',
        "演算台的脚本没有加载成功。请检查网络，确认已启用 JavaScript，"
        '再<a href="./">重新加载</a>。现在只能看下面的示例。',
    )
    download = say(
        "Your first paste or run downloads Python from this site, about {size} MB.",
        "首次粘贴或计算时要从本站下载 Python，约 {size} MB。",
        size="%MEGABYTES%",
    )
    licences = "/assets/runtime/licences.txt"
    return f"""<div class="no-script" data-script="workbench">
<div class="admonition warning"><p>{no_script}</p></div></div>
<form hidden autocomplete="off" data-settings="{_settings(lang)}">
{_radios("mode", say("What to work out", "计算什么"), modes)}
<div data-when="mode tree predictions">{_table()}</div>
<div class="counts" data-when="mode counts">{_counts()}</div>
<div class="bar tools">{_tools()}</div>
<p class="aside message" role="status"></p>
<div class="controls"></div>
<div data-when="mode tree">{_tree_options()}</div>
<p class="aside download">{download} <a href="{licences}">{say("Licences", "许可证")}</a></p>
<div class="bar run-bar">
<button type="submit" class="md-button md-button--primary">{say("Work it out", "开始计算")}</button>
</div>
</form>"""


def _table() -> str:
    return f"""<div class="bar">
<label for="text"><b data-when="mode tree">{say("Your table", "你的表格")}</b>
<b data-when="mode predictions">{say("True, predicted", "真实值和预测值")}</b></label>
<select class="starting-points" aria-label="{say("Start from an example", "从示例开始")}">
<option value="">{say("Examples…", "示例…")}</option></select>
{button(say("Clear", "清空"), action="clear")}
</div>{_text_area("text", 8, say("Paste here", "粘贴到这里"))}"""


def _tools() -> str:
    encodings = {
        "utf-8": "UTF-8",
        "gb18030": say("GBK (Chinese Windows)", "GBK（中文 Windows）"),
        "big5": say("Big5 (traditional Chinese)", "Big5（繁体中文）"),
        "windows-1252": say("Western Windows", "西文 Windows"),
        "utf-16": say("UTF-16 (Unicode text)", "UTF-16（Unicode 文本）"),
    }
    return f"""<span data-when="mode tree predictions">
{button(say("Open a file", "打开文件"), action="open")}<input type="file" hidden></span>
{button(say("Copy a link", "复制链接"), action="link")}
{button(say("Bring back my table", "找回刚才的表"), action="undo")}
<label class="encoding" hidden>{say("Encoding", "文件编码")}
<select>{_options(encodings)}</select></label>"""


def _counts() -> str:
    titles = (
        say("True positives", "真正例"),
        say("False negatives", "假负例（漏报）"),
        say("False positives", "假正例（误报）"),
        say("True negatives", "真负例"),
    )
    return "".join(
        f"<label><span><b>{name.upper()}</b> {title}</span>"
        f'<input type="text" inputmode="numeric" data-field="{name}"></label>'
        for name, title in zip(COUNTS, titles, strict=True)
    )


def _tree_options() -> str:
    splits = {
        "binary": say("One against the rest", "一个取值对其余"),
        "subset": say("The best two subsets", "最优的两个子集"),
    }
    prunings = {
        "": say("None", "不剪枝"),
        "pre": say("Pre-pruning", "预剪枝"),
        "post": say("Post-pruning", "后剪枝"),
    }
    ties = {
        "": say("Change nothing", "维持现状"),
        "prune": say("Take the leaf", "取叶节点"),
        "keep": say("Take the split", "取划分"),
    }
    same_columns = say("The same columns, with or without a header", "列与上表相同，列名可有可无")
    return f"""<div class="bar">
{_radios("algorithm", say("Algorithm", "算法"), {name: name for name in ("ID3", "C4.5", "CART")})}
<label>{say("Max depth", "最大深度")} <input type="text" inputmode="numeric" data-field="depth"
 placeholder="{say("any", "不限")}"></label></div>
<div data-when="algorithm CART">
{_select("split", say("Split categories", "类别的分法"), splits)}</div>
{_select("pruning", say("Pruning", "剪枝"), prunings)}
<div data-when="pruning pre post">{_select("ties", say("On a tie", "持平时"), ties)}
<div class="bar"><label for="validation"><b>{say("Validation rows", "验证集")}</b></label></div>
{_text_area("validation", 5, same_columns)}</div>"""


def _radios(field: str, title: str, options: dict[str, str]) -> str:
    items = "".join(
        f'<label><input type="radio" name="{field}" data-field="{field}" value="{value}">'
        f"<span>{label}</span></label>"
        for value, label in options.items()
    )
    return f'<div class="switch" role="radiogroup" aria-label="{title}">{items}</div>'


def _select(field: str, title: str, options: dict[str, str]) -> str:
    select = f'<select data-field="{field}">{_options(options)}</select>'
    return f'<label class="choice option"><b>{title}</b>{select}</label>'


def _options(options: dict[str, str]) -> str:
    return "".join(f'<option value="{value}">{text}</option>' for value, text in options.items())


def _text_area(field: str, rows: int, hint: str) -> str:
    return (
        f'<textarea id="{field}" data-field="{field}" rows="{rows}" placeholder="{hint}">'
        "</textarea>"
    )
