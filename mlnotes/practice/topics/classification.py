"""From the counts of a confusion matrix to a metric."""

from collections.abc import Callable
from statistics import fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board
from mlnotes.metrics import ConfusionMatrix
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, Work, Wrong
from mlnotes.practice.topics.shared import ERROR_RATE, NOT_AVERAGED, repeated, totals

Matrix = list[list[int]]

CORNER = Phrase("True ↓ Predicted →", "真实 ↓ 预测 →")
MAIL = [Phrase("real", "正常"), Phrase("spam", "垃圾")]
PETS = [Phrase("cat", "猫"), Phrase("dog", "狗"), Phrase("rabbit", "兔")]
PRECISION, RECALL = Phrase("precision", "精确率"), Phrase("recall", "召回率")


def _labels(classes: list[Phrase], matrix: Matrix, lang: str) -> tuple[list[str], list[str]]:
    """True and predicted labels that have this confusion matrix."""
    y_true = repeated(classes, [sum(row) for row in matrix], lang)
    return y_true, [label for row in matrix for label in repeated(classes, row, lang)]


def _ask_about_spam(
    dice: Dice, ask: Board, metric: Phrase, explainer: Callable[..., explain.Working]
) -> tuple[int, int, int, int, Work]:
    """TN, FP, FN and TP, given in a table or in words, and the metric's working."""
    tn, (fp, fn), tp = dice.roll(15, 60), dice.rolls(2, 2, 12), dice.roll(5, 24)
    n, in_words = tn + fp + fn + tp, dice.pick([True, False])
    if in_words:
        ask.say(
            "Of {n} emails, {spam} are spam. A filter flags {flagged} emails, and {tp} of those "
            "really are spam.",
            "{n} 封邮件中有 {spam} 封是垃圾邮件。过滤器拦下了 {flagged} 封，"
            "其中 {tp} 封确实是垃圾邮件。",
            n=n,
            spam=tp + fn,
            flagged=tp + fp,
            tp=tp,
        )
    else:
        ask.say(f"A spam filter sorted {n} emails.", f"垃圾邮件过滤器判断了 {n} 封邮件。")
        ask.table([CORNER, *MAIL], [[MAIL[0], tn, fp], [MAIL[1], fn, tp]])
    ask.say(
        "With spam as the positive class, what is the filter's {metric}?",
        "以垃圾邮件为正类，过滤器的{metric}是多少？",
        metric=metric(ask.lang),
    )

    def work(board: Board) -> None:
        if in_words:
            board.say(
                "The spam that was flagged is TP. The other counts follow.",
                "被拦下的垃圾邮件数就是 TP，其余三个数可以推出来。",
            )
            board.equation(r"\mathrm{FP}", f"{tp + fp} - {tp}", str(fp))
            board.equation(r"\mathrm{FN}", f"{tp + fn} - {tp}", str(fn))
            board.equation(r"\mathrm{TN}", f"{n} - {tp} - {fp} - {fn}", str(tn))
        y_true, y_pred = _labels(MAIL, [[tn, fp], [fn, tp]], board.lang)
        counts = ConfusionMatrix(y_true, y_pred, pos_label=MAIL[1](board.lang))
        board.include(explainer(counts, lang=board.lang))

    return tn, fp, fn, tp, work


def _after_the_counts(en: str, zh: str) -> Phrase:
    return Phrase(f"First write down TP, FP, FN and TN. {en}", f"先写出 TP、FP、FN 和 TN。{zh}")


def _accuracy_instead(tn: int, fp: int, fn: int, tp: int) -> Wrong:
    return (
        (tp + tn) / (tn + fp + fn + tp),
        "This is the accuracy. The true negatives play no part here.",
        "这是准确率。本题的指标用不到真负例。",
    )


def _totals_compared(fp: int, fn: int, tp: int) -> list[Wrong]:
    hint = Phrase(
        "This compares two totals, the flagged emails and the spam. The numerator counts only the "
        "emails that are both.",
        "这是拦下的邮件数和垃圾邮件数这两个总数之比。分子只算既被拦下、又确实是垃圾邮件的。",
    )
    return [((tp + fp) / (tp + fn), *hint), ((tp + fn) / (tp + fp), *hint)]


def accuracy(dice: Dice, ask: Board) -> Draft:
    tn, fp, fn, tp, work = _ask_about_spam(
        dice, ask, Phrase("accuracy", "准确率"), explain.accuracy_score
    )
    n = tn + fp + fn + tp
    return Draft(
        Phrase("Accuracy", "准确率"),
        (tp + tn) / n,
        work,
        slips=[
            ((fp + fn) / n, *ERROR_RATE),
            (
                tp / n,
                "Real mail that was left alone is a right answer too.",
                "正常邮件被放行，也算判对。",
            ),
            (
                tp / (tp + fp),
                "This is the precision. Accuracy looks at every email.",
                "这是精确率。准确率要看全部邮件。",
            ),
            (
                tp / (tp + fn),
                "This is the recall. Accuracy looks at every email.",
                "这是召回率。准确率要看全部邮件。",
            ),
            (1 - fp / n, "Spam that got through is a mistake too.", "漏掉的垃圾邮件也算判错。"),
            (
                1 - fn / n,
                "Real mail that was flagged is a mistake too.",
                "误拦的正常邮件也算判错。",
            ),
        ],
        hint=_after_the_counts("Two of them are right answers.", "其中有两个是判对的。"),
    )


def precision(dice: Dice, ask: Board) -> Draft:
    tn, fp, fn, tp, work = _ask_about_spam(dice, ask, PRECISION, explain.precision_score)
    return Draft(
        Phrase("Precision", "精确率"),
        tp / (tp + fp),
        work,
        slips=[
            (
                tp / (tp + fn),
                "This is the recall. Precision divides by the emails that were flagged.",
                "这是召回率。精确率的分母是被判为垃圾邮件的总数。",
            ),
            _accuracy_instead(tn, fp, fn, tp),
            *_totals_compared(fp, fn, tp),
            (
                fp / (tp + fp),
                "This is the share of alarms that are false. Count the true ones.",
                "这是拦下的邮件中误报的比例，应当数拦对的。",
            ),
            (
                tp / (tn + fp + fn + tp),
                "You divided by all the emails. Only the flagged ones count.",
                "分母不是全部邮件，只算被判为垃圾邮件的。",
            ),
            (
                tn / (tn + fn),
                "This takes real mail as the positive class.",
                "这是把正常邮件当成了正类。",
            ),
        ],
        hint=_after_the_counts(
            "Of the flagged emails, how many are spam?", "被拦下的邮件里，有多少真是垃圾邮件？"
        ),
    )


def recall(dice: Dice, ask: Board) -> Draft:
    tn, fp, fn, tp, work = _ask_about_spam(dice, ask, RECALL, explain.recall_score)
    return Draft(
        Phrase("Recall", "召回率"),
        tp / (tp + fn),
        work,
        slips=[
            (
                tp / (tp + fp),
                "This is the precision. Recall divides by the emails that really are spam.",
                "这是精确率。召回率的分母是真正的垃圾邮件总数。",
            ),
            _accuracy_instead(tn, fp, fn, tp),
            *_totals_compared(fp, fn, tp),
            (
                fn / (tp + fn),
                "This is the share of the spam that was missed. Count what was found.",
                "这是垃圾邮件中漏掉的比例，应当数找出来的。",
            ),
            (
                tp / (tn + fp + fn + tp),
                "You divided by all the emails. Only the spam counts.",
                "分母不是全部邮件，只算真正的垃圾邮件。",
            ),
            (
                tn / (tn + fp),
                "This is the specificity, the recall of real mail.",
                "这是特异度，也就是正常邮件的召回率。",
            ),
        ],
        hint=_after_the_counts(
            "Of the spam, how much was flagged?", "真正的垃圾邮件里，有多少被拦下了？"
        ),
    )


def f1(dice: Dice, ask: Board) -> Draft:
    tn, fp, fn, tp, work = _ask_about_spam(
        dice, ask, Phrase("$F_1$ score", " $F_1$ 分数"), explain.f1_score
    )
    p, r = tp / (tp + fp), tp / (tp + fn)
    return Draft(
        Phrase("The F1 score", "F1 分数"),
        2 * p * r / (p + r),
        work,
        slips=[
            (
                (p + r) / 2,
                "This is the ordinary mean of precision and recall. Take their harmonic mean.",
                "这是精确率和召回率的算术平均，应当取调和平均。",
            ),
            (p * r / (p + r), "The numerator has lost its factor of two.", "分子漏乘了 2。"),
            (
                tp / (tp + fp + fn),
                "TP counts twice, both above the line and below it.",
                "分子和分母里的 TP 都要乘以 2。",
            ),
            (
                p,
                "This is the precision alone. Combine it with the recall.",
                "这只是精确率，还要和召回率结合起来。",
            ),
            (
                r,
                "This is the recall alone. Combine it with the precision.",
                "这只是召回率，还要和精确率结合起来。",
            ),
            _accuracy_instead(tn, fp, fn, tp),
        ],
        hint=_after_the_counts(
            "Then check the precision and the recall, and take their harmonic mean.",
            "再分别检查精确率和召回率，最后取调和平均。",
        ),
    )


def _ask_about_pets(
    dice: Dice, ask: Board, average: str, name: Phrase
) -> tuple[Matrix, Matrix, Work]:
    """The matrix, turned so that the metric divides by its rows; its transpose; the working."""
    matrix = [dice.rolls(3, 0, 4) for _ in PETS]
    for k, (low, high) in enumerate([(15, 30), (5, 12), (1, 5)]):
        matrix[k][k] = dice.roll(low, high)
    turned = [list(column) for column in zip(*matrix, strict=True)]
    metric = dice.pick([PRECISION, RECALL])
    ask.say(
        "A model sorted {n} photos of pets.",
        "一个模型给 {n} 张宠物照片分类。",
        n=sum(totals(matrix)),
    )
    ask.table([CORNER, *PETS], ([pet, *row] for pet, row in zip(PETS, matrix, strict=True)))
    ask.say(
        "What is the {average} of its {metric}?",
        "{metric}的{average}是多少？",
        average=name(ask.lang),
        metric=metric(ask.lang),
    )

    def work(board: Board) -> None:
        y_true, y_pred = _labels(PETS, matrix, board.lang)
        explainer = explain.recall_score if metric is RECALL else explain.precision_score
        labels = [pet(board.lang) for pet in PETS]
        board.include(explainer(y_true, y_pred, labels=labels, average=average, lang=board.lang))

    return (matrix, turned, work) if metric is RECALL else (turned, matrix, work)


def _macro(matrix: Matrix) -> float:
    return fmean(row[k] / sum(row) for k, row in enumerate(matrix))


def _right_and_all(matrix: Matrix) -> tuple[int, int]:
    return sum(row[k] for k, row in enumerate(matrix)), sum(totals(matrix))


def macro_average(dice: Dice, ask: Board) -> Draft:
    matrix, turned, work = _ask_about_pets(dice, ask, "macro", Phrase("macro average", "宏平均"))
    right, n = _right_and_all(matrix)
    return Draft(
        Phrase("The macro average", "宏平均"),
        _macro(matrix),
        work,
        slips=[
            (
                right / n,
                "This is the micro average, or the accuracy, in which large classes count for "
                "more. Score each class on its own first, and give each an equal weight.",
                "这是微平均，也就是准确率，样本多的类别分量更重。"
                "应当先给每个类别单独算分，再不加权地取平均。",
            ),
            (
                _macro(turned),
                "Precision and recall are swapped. Precision divides by a column's total, and "
                "recall by a row's.",
                "精确率和召回率弄反了：精确率除以列的合计，召回率除以行的合计。",
            ),
            (3 * _macro(matrix), *NOT_AVERAGED),
            (
                right / n / 3,
                "Divide each class's TP by its own row or column, not by all the photos.",
                "每个类别的 TP 要除以它所在的行或列的合计，而不是照片总数。",
            ),
        ],
        hint=Phrase(
            "Start with one score for each class. Its TP is on the diagonal.",
            "先给每个类别各算一个得分，它的 TP 在对角线上。",
        ),
    )


def micro_average(dice: Dice, ask: Board) -> Draft:
    matrix, turned, work = _ask_about_pets(dice, ask, "micro", Phrase("micro average", "微平均"))
    right, n = _right_and_all(matrix)
    macro = Phrase(
        "This is a macro average. Add up the classes' counts first, and divide only once.",
        "这是宏平均。微平均要先把各类的计数加起来，只做一次除法。",
    )
    return Draft(
        Phrase("The micro average", "微平均"),
        right / n,
        work,
        slips=[
            (_macro(matrix), *macro),
            (_macro(turned), *macro),
            (
                right / (2 * n - right),
                "Each mistake was counted twice. Precision uses only FP, and recall only FN.",
                "每个错误被算了两次。精确率只用 FP，召回率只用 FN。",
            ),
            (1 - right / n, *ERROR_RATE),
            (
                right / n / 3,
                "The counts are already pooled, so do not divide by the number of classes.",
                "计数已经合在一起了，不用再除以类别数。",
            ),
        ],
        hint=Phrase(
            "Start by adding up TP over the classes, along the diagonal. Pool the mistakes too; "
            "true negatives play no part.",
            "先沿对角线把各个类别的 TP 加起来，错误数也同样合并；这里用不到 TN。",
        ),
    )
