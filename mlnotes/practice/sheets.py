"""Homework: a paper for each student, and the key apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mlnotes._base.checks import check_integer
from mlnotes._text.language import Phrase, check_option, resolve_language, value_error
from mlnotes._text.rounding import formatted
from mlnotes.explain import Working
from mlnotes.explain.writing import Board, typed
from mlnotes.practice.catalogue import KINDS
from mlnotes.practice.dice import Dice
from mlnotes.practice.problems import Problem, draw, problem

MOST_PROBLEMS = 2000
TRIES = 8  # for a problem that nobody has yet; after that, two students may share one
KEY_HEADER = Phrase("No.", "题号"), Phrase("Kind", "题型"), Phrase("Answer", "答案")


@dataclass(frozen=True, repr=False, eq=False)
class Sheet:
    """Homework for a class. It prints as its questions, which give away neither answers nor seed.

    Attributes:
        questions: Every student's paper. It prints, and has `to_markdown` and `to_latex`; in
            LaTeX each paper starts a page.
        key: The answers to each paper, in the same forms.
        papers: The problems of each student, whose `check` marks what is handed in.

    Examples:
        >>> homework = sheet(["entropy", "gini"], 7, students=3)
        >>> [task.kind for task in homework.papers[2]]
        ['entropy', 'gini']
    """

    questions: Working
    key: Working
    papers: tuple[tuple[Problem, ...], ...]

    def __repr__(self) -> str:
        return self.questions.to_text()

    def _repr_markdown_(self) -> str:
        return self.questions.to_markdown()


def sheet(
    kinds: Iterable[str],
    seed: int,
    *,
    students: int | Iterable[str] = 1,
    workings: bool = True,
    lang: str | None = None,
) -> Sheet:
    """Set homework, with a different paper for each student, up to 2,000 problems in all.

    Args:
        kinds: Names from `kinds()`, one for each question. Repeat a name to ask it again.
        seed: A whole number from 0 up, which fixes every paper. Keep it from the students.
        students: How many there are, or their names. Adding some at the end changes no other paper.
        workings: Whether the key shows every step, or only the answers.
        lang: `"en"` or `"zh"`. By default, the language that `set_language` chose.

    Examples:
        >>> homework = sheet(["recall", "r2"], 7, students=["Row 1", "Row 2"])
        >>> "Row 2" in homework.questions.to_text(), "seed 7" in homework.key.to_text()
        (True, True)
    """
    asked = _listed("kinds", kinds, '["entropy", "gini"]')
    for kind in asked:
        check_option("kinds", kind, KINDS)
    seed, lang = check_integer("seed", seed, at_least=0), resolve_language(lang)
    names = _names(students, len(asked))
    papers = tuple(
        tuple(problem(kind, its, lang=lang) for kind, its in zip(asked, seeds, strict=True))
        for _, seeds in zip(names, _deal(asked, seed), strict=False)
    )
    questions, key = Board(lang), Board(lang)
    for version, (name, paper) in enumerate(zip(names, papers, strict=True), 1):
        _write_questions(questions, paper, version, name)
        _write_key(key, paper, version, name, seed)
        for number, task in enumerate(paper if workings else (), 1):
            key.title("Question {n}", "第 {n} 题", n=number)
            key.include(task.working)
    return Sheet(questions.finish(None), key.finish(None), papers)


def _deal(kinds: list[str], seed: int) -> Iterator[list[int]]:
    """The seeds of one paper after another. No two papers are alike, and none repeats itself."""
    dice = Dice("sheet", seed)
    used: set[str] = set()
    dealt: set[frozenset[str]] = set()

    def fresh(kind: str) -> tuple[str, int]:
        for _ in range(TRIES):
            its_seed = dice.roll(0, 10**9)
            text = draw(kind, its_seed, "en")[1].finish(None).to_markdown()
            if text not in used:
                break
        used.add(text)
        return text, its_seed

    failures = 0
    while failures < TRIES:
        paper = dict(map(fresh, kinds))
        if len(paper) < len(kinds) or frozenset(paper) in dealt:
            failures += 1
            continue
        failures = 0
        dealt.add(frozenset(paper))
        yield list(paper.values())
    raise value_error(
        f"These kinds gave only {len(dealt)} different papers. Add another kind to kinds, "
        "or repeat each less often.",
        f"这些题型只出得了 {len(dealt)} 份不同的作业。请在 kinds 里增加题型，或减少重复的次数。",
    )


def _write_questions(board: Board, paper: tuple[Problem, ...], version: int, name: str) -> None:
    board.page("Homework, version {n}", "作业（第 {n} 卷）", n=version)
    board.say("Name: {name}", "姓名：{name}", name=typed(name or "_" * 16))
    for number, task in enumerate(paper, 1):
        board.title("{n}. {title}", "{n}. {title}", n=number, title=task.title)
        board.include(task.question)


def _write_key(
    board: Board, paper: tuple[Problem, ...], version: int, name: str, seed: int
) -> None:
    board.page(
        "Key to version {n}, seed {seed}", "第 {n} 卷答案（种子 {seed}）", n=version, seed=seed
    )
    if name:
        board.say("Name: {name}", "姓名：{name}", name=typed(name))
    answers = [formatted(task.answer, f".{task.decimals}f") for task in paper]
    rows = zip(range(1, len(paper) + 1), [t.title for t in paper], answers, strict=True)
    board.table(KEY_HEADER, rows)


def _names(students: object, n_questions: int) -> list[str]:
    """A name for each student. It is empty where they will write their own."""
    names = _listed("students", students, '["A", "B"]') if isinstance(students, Iterable) else []
    n_students = len(names) if names else check_integer("students", students, at_least=1)
    if (total := n_students * n_questions) > MOST_PROBLEMS:
        raise value_error(
            f"kinds and students ask for {total} problems, and the limit is {MOST_PROBLEMS}. "
            "Split the class, and give each part its own seed.",
            f"kinds 和 students 合计要出 {total} 道题，上限是 {MOST_PROBLEMS} 道。"
            "请把学生分成几批，每批用不同的种子。",
        )
    return names or [""] * n_students


def _listed(name: str, given: object, example: str) -> list[str]:
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else []
    if not items or not all(isinstance(item, str) for item in items):
        raise value_error(
            f"{name} is not a list of one or more strings. Pass one such as {example}.",
            f"{name} 应是非空的字符串列表，例如 {example}。",
        )
    return items
