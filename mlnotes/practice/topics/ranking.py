"""Scores that put cases in a queue: the ROC curve, its area, and average precision."""

from itertools import accumulate
from statistics import fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import NOT_AVERAGED

Scores = list[float]


def _ask_about_scores(dice: Dice, ask: Board, n_spam: int, n_real: int) -> tuple[Scores, Scores]:
    spam = sorted((tenths / 10 for tenths in dice.rolls(n_spam, 3, 9)), reverse=True)
    real = sorted((tenths / 10 for tenths in dice.rolls(n_real, 1, 7)), reverse=True)
    ask.say(
        "A filter gives its spam emails, the positives, the scores {spam}. Its real emails score "
        "{real}.",
        "过滤器给垃圾邮件（正例）打的分是 {spam}，给正常邮件打的分是 {real}。",
        spam=ask.list(spam),
        real=ask.list(real),
    )
    return spam, real


def roc_point(dice: Dice, ask: Board) -> Draft:
    spam, real = _ask_about_scores(dice, ask, *dice.sample(2, range(4, 8)))
    is_tpr = dice.pick([True, False])
    own, other = (spam, real) if is_tpr else (real, spam)
    threshold = dice.pick(own)
    flagged, also = (sum(score >= threshold for score in scores) for scores in (own, other))
    require(flagged < len(own))
    answer = flagged / len(own)
    rate = (
        Phrase("true positive rate (TPR)", "真正例率（TPR）")
        if is_tpr
        else Phrase("false positive rate (FPR)", "假正例率（FPR）")
    )
    ask.say(
        "It flags an email whose score is at least {t}. What is the {rate} at this point of the "
        "ROC curve?",
        "得分不低于 {t} 的邮件会被拦下。在 ROC 曲线的这个点上，{rate}是多少？",
        t=threshold,
        rate=rate(ask.lang),
    )

    def work(board: Board) -> None:
        board.say(
            "A score of at least {t} flags {tp} of the {spam} spam emails (TP), and {fp} of the "
            "{real} real ones (FP).",
            "得分不低于 {t} 的，在 {spam} 封垃圾邮件中有 {tp} 封（TP），"
            "在 {real} 封正常邮件中有 {fp} 封（FP）。",
            t=threshold,
            spam=len(spam),
            real=len(real),
            tp=flagged if is_tpr else also,
            fp=also if is_tpr else flagged,
        )
        top, rest = (r"\mathrm{TP}", r"\mathrm{FN}") if is_tpr else (r"\mathrm{FP}", r"\mathrm{TN}")
        steps = frac(top, f"{top} + {rest}"), frac(flagged, len(own)), number(answer)
        board.equation(r"\mathrm{TPR}" if is_tpr else r"\mathrm{FPR}", *steps)

    return Draft(
        Phrase("A point of the ROC curve", "ROC 曲线上的一个点"),
        answer,
        work,
        slips=[
            (
                also / len(other),
                "This is the other rate. TPR looks at the spam, and FPR at the real mail.",
                "这是另一个坐标。TPR 看的是垃圾邮件，FPR 看的是正常邮件。",
            ),
            (
                sum(score > threshold for score in own) / len(own),
                "A score equal to the threshold is flagged too.",
                "得分恰好等于阈值的邮件也会被拦下。",
            ),
            (
                1 - answer,
                "This is the share that was left alone. Count those that were flagged.",
                "这是被放行的比例，应当数被拦下的。",
            ),
            (
                flagged / (flagged + also),
                "You divided by the flagged emails. Divide by all the emails of that true class.",
                "分母不是被拦下的邮件数，而是这个真实类别的邮件总数。",
            ),
            (
                flagged / len(spam + real),
                "You divided by all the emails. Each rate looks at one true class only.",
                "分母不是全部邮件，TPR 和 FPR 各自只看一个真实类别。",
            ),
        ],
        hint=Phrase(
            "First count the scores that reach the threshold, in each class separately.",
            "先分别数一数，两类邮件中各有几封的得分达到了阈值。",
        ),
    )


def auc(dice: Dice, ask: Board) -> Draft:
    spam, real = _ask_about_scores(dice, ask, dice.roll(3, 4), dice.roll(4, 5))
    ask.say("What is the AUC?", "AUC 是多少？")
    wins, ties = sum(s > r for s in spam for r in real), sum(s == r for s in spam for r in real)
    pairs, credit = len(spam) * len(real), wins + ties / 2
    require(credit > pairs / 2)
    y_true = [1] * len(spam) + [0] * len(real)
    return Draft(
        Phrase("AUC by counting pairs", "数样本对求 AUC"),
        credit / pairs,
        lambda board: board.include(explain.roc_auc_score(y_true, spam + real, lang=board.lang)),
        slips=[
            (
                wins / pairs,
                "A pair with equal scores counts as half a win, not as a loss.",
                "得分相同的一对要算半次胜出，不能算输。",
            ),
            (
                (wins + ties) / pairs,
                "A pair with equal scores counts as half a win, not as a whole one.",
                "得分相同的一对只算半次胜出，不能算一整次。",
            ),
            (
                1 - credit / pairs,
                "This counts the pairs in the wrong order. A win is one in which the spam scores "
                "higher.",
                "你数的是排反了的样本对。垃圾邮件得分更高，才算胜出。",
            ),
            (
                credit / len(y_true),
                "Divide by the number of pairs: positives times negatives, not plus.",
                "分母是样本对的个数：正例数乘以负例数，而不是相加。",
            ),
            (
                credit,
                "This is the number of wins. Divide it by the number of pairs.",
                "这是胜出的次数，还要除以样本对的个数。",
            ),
        ],
        hint=Phrase(
            "Take the spam emails one at a time, and count the real ones that score lower, and "
            "the same.",
            "逐个看垃圾邮件，数一数得分比它低的正常邮件有几封，和它相同的又有几封。",
        ),
    )


def average_precision(dice: Dice, ask: Board) -> Draft:
    n = dice.roll(7, 10)
    places = sorted(dice.sample(dice.roll(3, 4), range(1, n)))
    require(places[0] <= 2)
    y_true = [int(place in places) for place in range(1, n + 1)]
    precisions = [found / place for place, found in enumerate(accumulate(y_true), 1)]
    total = sum(precisions[place - 1] for place in places)
    ask.say(
        "A filter ranks {n} emails from the highest score down, with no ties. The spam emails, "
        "the positives, stand in places {places}. What is the average precision (AP)?",
        "过滤器把 {n} 封邮件按得分从高到低排队，没有并列。垃圾邮件（正例）排在第 {places} 位。"
        "平均精确率（AP）是多少？",
        n=n,
        places=ask.list(places),
    )

    def work(board: Board) -> None:
        board.say(
            "At each positive, the precision is the positives so far divided by the place. AP is "
            "the mean of those.",
            "每遇到一个正例，就用到此为止的正例数除以它的位次，得到一个精确率。"
            "AP 是这些精确率的平均值。",
        )
        terms = " + ".join(frac(found, place) for found, place in enumerate(places, 1))
        step = rf"{frac(1, len(places))} \times \left({terms}\right)"
        board.equation(r"\mathrm{AP}", step, number(total / len(places)))

    return Draft(
        Phrase("Average precision", "平均精确率"),
        total / len(places),
        work,
        slips=[
            (
                fmean(precisions),
                "Note the precision only where a positive stands, not at every place.",
                "只在正例所在的位置记精确率，不是每个位置都记。",
            ),
            (
                total / n,
                "Divide by the number of positives, not by all the emails.",
                "应当除以正例的个数，而不是邮件总数。",
            ),
            (total, *NOT_AVERAGED),
            (
                fmean(1 / place for place in places),
                "Each numerator counts all the positives so far, not just the latest.",
                "每一项的分子是到此为止的正例总数，而不只是当前这一个。",
            ),
            (
                precisions[places[-1] - 1],
                "This is the precision at the last positive alone. Average it with the earlier "
                "ones.",
                "这只是最后一个正例处的精确率，还要和前面几个一起平均。",
            ),
        ],
        hint=Phrase(
            "Cut the queue just after each positive in turn, and write down the precision there.",
            "依次在每个正例之后截断队列，写出此时的精确率。",
        ),
    )
