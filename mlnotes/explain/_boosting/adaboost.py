"""The working of one round of AdaBoost."""

from typing import Any

import numpy as np

from mlnotes._text.language import Phrase, value_error
from mlnotes.ensemble.replay import adaboost_history
from mlnotes.explain._document.markup import frac, given, number
from mlnotes.explain._document.working import MAX_ROWS, Board, Working, check_position
from mlnotes.explain._trees.nodes import ROW, branch_text


def adaboost_round(
    model: Any,
    X: Any,
    y: Any,
    *,
    round: int = 1,
    sample_weight: Any = None,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of one round of a fitted `AdaBoostClassifier`, on its training rows.

    Rounds are counted from 1. The value is the rows' weights after that round.

    Examples:
        >>> from mlnotes.ensemble import AdaBoostClassifier
        >>> X, y = [[1], [2], [3], [4], [5]], ["stay", "stay", "surf", "surf", "stay"]
        >>> adaboost_round(AdaBoostClassifier().fit(X, y), X, y).value.round(3).tolist()
        [0.125, 0.125, 0.125, 0.125, 0.5]
    """
    board, (weights, is_wrong) = Board(lang, max_rows), adaboost_history(model, X, y, sample_weight)
    b = check_position("round", round, len(is_wrong), first=1)
    tree = model.estimators_[b]
    error, vote = model.estimator_errors_[b], model.estimator_weights_[b]
    board.title("AdaBoost, round {b}", "AdaBoost 第 {b} 轮", b=b + 1)
    if tree.get_depth() == 1 and tree.get_n_leaves() == 2:
        asked = branch_text(board, tree, 1)
        board.say("The stump asks whether {asked}.", "树桩的问题是：{asked}？", asked=asked)
    if error == 0:
        board.say(
            "It gets no row wrong, so it is given a vote of 1 and boosting ends.",
            "它没有分错任何样本，票数记为 1，提升到此结束。",
        )
        return board.finish(weights[b + 1])

    wrong = np.flatnonzero(is_wrong[b])
    board.teach(
        r"The error $\varepsilon$ is the total weight of the rows that the tree gets wrong. It "
        "sets the tree's vote $a$.",
        r"错误率 $\varepsilon$ 是被分错的样本的权重之和，它决定这棵树的票数 $a$。",
    )
    summed = board.sum(lambda i: number(weights[b, wrong[i]]), len(wrong))
    board.equation(r"\varepsilon", summed, number(error))
    _write_vote(board, error, vote, model.learning_rate_, len(model.classes_))
    factor = _factor(vote)
    board.teach(
        "Multiply the weight of each wrong row by $e^a$. Then divide every weight by the new "
        "total, so that they add up to 1 again.",
        "把分错的样本的权重乘以 $e^a$，再把所有权重除以新的总和，使它们加起来仍然是 1。",
    )
    total = 1 - error + factor * error
    board.equation("e^a", number(factor))
    step = rf"(1 - {number(error)}) + {number(error)} \times {number(factor)}"
    board.equation(board.name("Total", "总和"), step, number(total))

    def row(i: int) -> list[str]:
        before, missed = number(weights[b, i]), is_wrong[b, i]
        raised = rf"{before} \times {number(factor)}" if missed else before
        verdict = board.words("wrong", "错") if missed else board.words("right", "对")
        claim = f"{frac(raised, number(total))} = {number(weights[b + 1, i])}"
        return [str(i + 1), verdict, before, number(weights[b + 1, i]), claim]

    header = [ROW, Phrase("Tree", "判断"), Phrase("Weight", "权重"), Phrase("New weight", "新权重")]
    board.table(header, map(row, range(weights.shape[1])), weights.shape[1])
    return board.finish(weights[b + 1])


def _factor(vote: float) -> float:
    if vote > 250:
        raise value_error(
            "This round's vote is too large to work by hand. Fit with a lower learning_rate.",
            "这一轮的票数太大，无法演算。请调低 learning_rate 后重新训练。",
        )
    return float(np.exp(vote))


def _write_vote(board: Board, error: float, vote: float, rate: float, n_classes: int) -> None:
    """The vote, leaving out a term for the classes that is 0, and a learning rate that is 1."""
    formula = r"\ln(\frac{1 - \varepsilon}{\varepsilon})"
    step = formula.replace(r"\varepsilon", number(error))
    if n_classes > 2:
        formula, step = formula + r" + \ln(K - 1)", step + rf" + \ln({n_classes - 1})"
    if rate != 1:
        formula, step = rf"\eta \times [{formula}]", rf"{given(rate)} \times [{step}]"
    board.equation("a", formula, step, number(vote))
