"""The working of permutation importance."""

from typing import Any

import numpy as np

from mlnotes import inspection
from mlnotes._text.language import value_error
from mlnotes.explain._document.averages import write_mean
from mlnotes.explain._document.markup import denoised, number, operand, quoted
from mlnotes.explain._document.working import MAX_ROWS, Board, Working


def permutation_importance(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    scoring: Any = None,
    n_repeats: int = 5,
    features: Any = None,
    n_jobs: int | None = None,
    random_state: Any = None,
    sample_weight: Any = None,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of `inspection.permutation_importance`, for one scorer.

    Examples:
        >>> from mlnotes.datasets import driving
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> model = DecisionTreeClassifier().fit(*driving())
        >>> permutation_importance(model, *driving()).value.baseline_score
        1.0
    """
    board = Board(lang, max_rows)
    result = inspection.permutation_importance(
        estimator,
        X,
        y,
        scoring=scoring,
        n_repeats=n_repeats,
        features=features,
        n_jobs=n_jobs,
        random_state=random_state,
        sample_weight=sample_weight,
    )
    if isinstance(result, dict):
        raise value_error(
            "scoring gives several scores, but a working follows one. Pass one scorer.",
            "scoring 给出了多个得分，而演算只能针对一个。请只传入一个评分器。",
        )
    scale = max(abs(result.baseline_score), abs(result.shuffled_scores).max())
    baseline = denoised(result.baseline_score, scale)
    falls = denoised(result.importances_mean, scale)
    board.title("Permutation importance", "置换重要性")
    board.teach(
        "Score the fitted model once as it is. Then shuffle one feature's values among the rows, "
        "and score it again. The importance is how far the score falls, on average.",
        "先给训练好的模型打一次分，再把某个特征的取值在样本之间打乱，重新打分。"
        "得分平均下降多少，就是这个特征的重要性。",
    )
    board.equation(board.name("Score", "原得分"), number(baseline))
    for j in board.first(np.argsort(-falls, kind="stable").tolist()):
        board.say("With {name} shuffled:", "打乱{name}之后：", name=quoted(result.names[j]))
        scores = denoised(result.shuffled_scores[j], scale)
        mean = write_mean(board, board.name("Mean", "平均分"), scores)
        step = f"{number(baseline)} - {operand(mean)}"
        board.equation(board.name("Importance", "重要性"), step, number(falls[j]))
    return board.finish(result)
