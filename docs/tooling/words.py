"""The words of the theme's templates and of the scripts that run Python in the browser."""

from mlnotes._text.language import Phrase

# The menu's sections, by their titles in mkdocs.yml. A page brings its own title.
SECTIONS = {
    phrase.en: phrase
    for phrase in (
        Phrase("Model evaluation", "模型评估与验证"),
        Phrase("Decision trees", "决策树"),
        Phrase("Practice", "动手实践"),
        Phrase("Look up", "速查"),
        Phrase("API reference", "API 参考"),
    )
}
# A template says `words.menu`.
FRAME = {
    "menu": Phrase("Menu", "目录"),
    "pages": Phrase("All pages", "全部页面"),
    "contents": Phrase("On this page", "本页内容"),
    "skip": Phrase("Skip to content", "跳到正文"),
    "permalink": Phrase("Link to this section", "本节的链接"),
    "backlink": Phrase("Back to the text", "返回正文"),
    "overview": Phrase("Overview", "导读"),
    "appendix": Phrase("Appendix", "附录"),
    "lesson": Phrase("Lesson %d", "第 %d 课"),
    "turn": Phrase("Previous and next page", "上一页和下一页"),
    "previous": Phrase("Previous", "上一页"),
    "next": Phrase("Next", "下一页"),
    "theme": Phrase("Switch between light and dark", "切换浅色或深色"),
    "search": Phrase("Search", "搜索"),
    "close": Phrase("Close", "关闭"),
    "placeholder": Phrase("A term, a question or a function", "输入术语、问题或函数名"),
    "loading": Phrase("Loading the index…", "正在加载索引……"),
    "failed": Phrase(
        "The search did not load: it needs the network the first time. Connect, then press Enter.",
        "搜索加载失败：首次使用需要联网。请连上网络，再按回车键重试。",
    ),
    "none": Phrase(
        "Nothing found. Try fewer words, or another name for it.",
        "没有找到。试试少用几个词，或者换个说法。",
    ),
    "found": Phrase("Results: %d", "%d 条结果"),
    "corrected": Phrase("Showing results for “%s”.", "已改为搜索“%s”。"),
    "missing": Phrase("No page has “%s”.", "没有页面提到“%s”。"),
    "computed": Phrase(
        "The examples on this site were run when it was built.", "本站的示例都在构建时实际运行过。"
    ),
    "licence": Phrase("MIT licence", "MIT 许可证"),
    "source": Phrase("Source code", "源代码"),
    "site_address": Phrase("address of this site", "本站地址"),
    "repo_address": Phrase("address of the repository", "仓库地址"),
    "description": Phrase(
        "Model evaluation and decision trees, with every number computed",
        "模型评估与决策树，每个数字都由代码算出",
    ),
    "notebook": Phrase("Download this lesson as a Jupyter notebook", "下载本课的 Jupyter Notebook"),
    "print_solutions": Phrase("Print the solutions too", "打印时带上解答"),
    "solutions_left_out": Phrase(
        "Solutions are left out. To print them, tick the box at the foot of the web page.",
        "解答没有打印。需要的话，请勾选网页底部的“打印时带上解答”。",
    ),
    "save_figure": Phrase("Save this figure", "保存这张图"),
    "save_as": Phrase("Save %s", "保存 %s"),
    "use": Phrase("Use: ", "何时用："),
    "trap": Phrase("Trap: ", "陷阱："),
}
# One page serves both languages, so its template says `not_found.title.en` and `.zh`.
NOT_FOUND = {
    "title": Phrase("Page not found", "页面不存在"),
    "text": Phrase(
        "This branch leads to no leaf: there is no page at this address.",
        "这条分支没有叶子：这个地址下没有页面。",
    ),
    "home": Phrase("Go to the home page", "回到中文首页"),
}
# Why a page cannot run Python.
NOT_FETCHED = Phrase(
    "<p>Running Python in the page is off, because it could not be downloaded when this copy of "
    "the site was built. Check the network and build again, or run "
    "<code>uv run python docs/tooling/fetch_runtime.py</code> to see what went wrong.</p>",
    "<p>构建这份站点时没能下载到浏览器里用的 Python，所以无法在页面里运行代码。"
    "请检查网络后重新构建，或运行 <code>uv run python docs/tooling/fetch_runtime.py</code>"
    " 查看原因。</p>",
)
NEEDS_A_SERVER = Phrase(
    "<p>Running Python in the page needs a server, and this copy of the site opens from a folder. "
    "Use the site online, or start <code>uv run mkdocs serve</code> in a clone.</p>",
    "<p>在页面里运行 Python 需要服务器，而这份站点是直接从文件夹打开的。请改用在线版，"
    "或在克隆的仓库里运行 <code>uv run mkdocs serve</code>。</p>",
)
# A script in assets/python says `say("run")`.
RUNNER = {
    "edit": Phrase("Edit and run", "修改并运行"),
    "resume": Phrase("Continue your edit", "继续上次的修改"),
    "code": Phrase("Python code. Ctrl+Enter runs it.", "Python 代码，按 Ctrl+Enter 运行。"),
    "run": Phrase("Run", "运行"),
    "stop": Phrase("Stop", "停止"),
    "reset": Phrase("Reset", "还原"),
    "retry": Phrase("Try again", "重试"),
    "asking": Phrase("Downloading Python…", "正在下载 Python…"),
    "downloading": Phrase(
        "Downloading Python: {done} of {total} MB", "正在下载 Python：{done} / {total} MB"
    ),
    "stalled": Phrase("Nothing is arriving. Still waiting…", "暂时收不到数据，仍在等待…"),
    "starting": Phrase("Starting Python…", "正在启动 Python…"),
    "running": Phrase("Running…", "正在运行…"),
    "done": Phrase("Done.", "完成。"),
    "silent": Phrase("Done. Nothing was printed.", "完成，没有输出。"),
    "failed": Phrase("It ended with an error.", "运行出错。"),
    "stopped": Phrase("Stopped.", "已停止。"),
    "download": Phrase(
        "The download failed. Check your connection; what has arrived is kept.",
        "下载失败，请检查网络。已下载的部分会保留。",
    ),
    "unsupported": Phrase(
        "Python cannot start in this browser. Try a recent Chrome, Edge, Firefox or Safari.",
        "这个浏览器无法启动 Python，请换用较新的 Chrome、Edge、Firefox 或 Safari。",
    ),
    "crashed": Phrase(
        "Python broke down, perhaps for lack of memory.", "Python 意外退出，可能是内存不足。"
    ),
    "copied": Phrase("Copied", "已复制"),
    "notCopied": Phrase("Could not copy", "复制失败"),
    "problem": Phrase("There is a problem: see below.", "有个问题，请看下方的提示。"),
    "notKept": Phrase(
        "This browser cannot keep your text, so a reload will lose it.",
        "浏览器无法保存这些内容，刷新后会丢失。",
    ),
    "opened": Phrase(
        "If it looks garbled, choose another encoding.", "如果出现乱码，请换一种编码。"
    ),
    "notText": Phrase(
        "The file is not text in this encoding. Choose another; save a workbook as CSV first.",
        "按这种编码读不出文本，请换一种，中文 Windows 一般是 GBK。Excel 工作簿请先另存为 CSV。",
    ),
    "fileTooLarge": Phrase("The file is over 20 MB.", "文件超过了 20 MB。"),
    "linkCopied": Phrase(
        "Link copied. Anyone who has it can read what is in this form.",
        "链接已复制。拿到链接的人都能看到这里填写的内容。",
    ),
    "linkTooLong": Phrase(
        "This table is too large for a link. Send it as a file.",
        "这张表太大，链接装不下，请发文件。",
    ),
    "badLink": Phrase(
        "This link is cut short or damaged. Ask for it again.", "链接不完整或已损坏，请重新获取。"
    ),
    "outOfDate": Phrase(
        "The form has changed since this was worked out.", "表单已改动，下面是改动前的结果。"
    ),
}


def in_language(phrases: dict[str, Phrase], lang: str) -> dict[str, str]:
    """One language's side of a table."""
    return {key: phrase(lang) for key, phrase in phrases.items()}
