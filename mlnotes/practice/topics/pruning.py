"""Cutting a grown tree back."""

from collections.abc import Sequence

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number, write_impurity
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import ERROR_RATE, added, bits, totals

LEAF, BUNS = Phrase("Leaf", "叶节点"), [Phrase("fluffy", "松软"), Phrase("hard", "硬实")]
LEAVES = ["A1", "A2", "B1", "B2"]
Counts = list[list[int]]  # of each class, in each leaf


def _majority(counts: Counts, leaves: Sequence[int]) -> int:
    fluffy, hard = totals([counts[leaf] for leaf in leaves])
    require(fluffy != hard)
    return int(hard > fluffy)


def _mistakes(train: Counts, scored: Counts, groups: Sequence[Sequence[int]]) -> int:
    """How many scored rows are wrong, if each group of leaves is merged into one."""
    return sum(scored[leaf][1 - _majority(train, group)] for group in groups for leaf in group)


def reduced_error(dice: Dice, ask: Board) -> Draft:
    # Each leaf's count of the class that it predicts, then of the other. Two leaves mislead.
    train = [[dice.roll(3, 9), dice.roll(0, 2)] for _ in LEAVES]
    valid = [[dice.roll(4, 8), dice.roll(0, 1)] for _ in LEAVES]
    for leaf in dice.sample(2, range(4)):
        valid[leaf] = [dice.roll(0, 2), dice.roll(2, 5)]
    for counts in (*train[::2], *valid[::2]):
        counts.reverse()  # A1 and B1 predict "hard"
    require(min(map(sum, valid)) > 1)
    n, nodes = sum(totals(valid)), [[0, 1], [2, 3]]
    as_subtree = [_mistakes(train, valid, [[a], [b]]) for a, b in nodes]
    as_leaf = [_mistakes(train, valid, [node]) for node in nodes]
    # One node is pruned and one kept, with no tie, and the root is kept.
    require((as_leaf[0] - as_subtree[0]) * (as_leaf[1] - as_subtree[1]) < 0)
    left = list(map(min, as_subtree, as_leaf))
    at_root = _mistakes(train, valid, [range(4)])
    require(sum(left) < at_root)
    answer = 1 - sum(left) / n
    ask.say(
        "A tree's root splits into nodes A and B, and each of those into two leaves. The table "
        "counts the batches of buns that reach each leaf, as fluffy : hard.",
        "一棵树的根节点划分成节点 A 和 B，它们又各自划分成两个叶节点。"
        "下表是到达各叶节点的馒头锅数，写成“松软 : 硬实”。",
    )
    cells = ([f"{fluffy} : {hard}" for fluffy, hard in counts] for counts in (train, valid))
    header = [LEAF, Phrase("Training", "训练集"), Phrase("Validation", "验证集")]
    ask.table(header, zip(LEAVES, *cells, strict=True))
    ask.say(
        "Apply reduced-error pruning, in which a tie keeps the subtree. What is the pruned tree's "
        "accuracy on the validation set?",
        "做错误率降低剪枝（错误数持平则保留子树）。剪枝后的树在验证集上的准确率是多少？",
    )

    def judge(board: Board, leaves: Sequence[int], parts: list[int], merged: int) -> None:
        fluffy, hard = totals([train[leaf] for leaf in leaves])
        board.say(
            "Its training rows are {fluffy} : {hard}, so as a leaf it would say “{label}”. "
            "Validation mistakes: {merged} for that leaf, and ${parts} = {total}$ for the subtree.",
            "它的训练样本是 {fluffy} : {hard}，作为叶节点会预测“{label}”，"
            "在验证集上判错 {merged} 个；保留子树则判错 ${parts} = {total}$ 个。",
            fluffy=fluffy,
            hard=hard,
            parts=added(parts),
            total=sum(parts),
            merged=merged,
            label=BUNS[_majority(train, leaves)](board.lang),
        )
        board.say(*(("Prune.", "剪枝。") if merged < sum(parts) else ("Keep.", "保留。")))

    def work(board: Board) -> None:
        board.say(
            "Work upwards. Every leaf predicts the majority of its training rows: hard in A1 and "
            "B1, and fluffy in A2 and B2.",
            "自下而上逐个考察。叶节点总是预测其训练样本中的多数类：A1 和 B1 预测硬实，"
            "A2 和 B2 预测松软。",
        )
        for name, node, merged in zip("AB", nodes, as_leaf, strict=True):
            board.subtitle(f"Node {name}", f"节点 {name}")
            judge(board, node, [_mistakes(train, valid, [[leaf]]) for leaf in node], merged)
        board.subtitle("The root", "根节点")
        judge(board, range(4), left, at_root)
        board.equation(
            board.name("Accuracy", "准确率"), frac(f"{n} - {sum(left)}", n), number(answer)
        )

    return Draft(
        Phrase("Reduced-error pruning", "错误率降低剪枝"),
        answer,
        work,
        slips=[
            (
                1 - sum(as_subtree) / n,
                "This is the accuracy before pruning. Judge each node by its validation mistakes.",
                "这是剪枝前的准确率。每个节点剪不剪，要比较验证集上的错误数。",
            ),
            (
                1 - sum(as_leaf) / n,
                "This prunes both nodes. Prune one only if a leaf makes fewer mistakes than its "
                "subtree.",
                "这是把两个节点都剪掉了。只有叶节点比子树错得少，才剪枝。",
            ),
            (
                sum(map(max, valid)) / n,
                "A leaf predicts the majority of its training rows. The validation rows only mark "
                "it.",
                "叶节点预测的是训练样本中的多数类，验证集只用来评分。",
            ),
            (
                1 - sum(map(max, as_subtree, as_leaf)) / n,
                "The choices are the wrong way round. At each node, keep whichever makes fewer "
                "mistakes.",
                "取舍弄反了。在每个节点上，应当留下错得少的那一种。",
            ),
            (1 - answer, *ERROR_RATE),
        ],
        hint=Phrase(
            "First find what each leaf predicts from its training rows, and what A and B would "
            "predict as leaves.",
            "先根据训练样本，确定每个叶节点预测什么，以及 A 和 B 变成叶节点后预测什么。",
        ),
    )


def cost_complexity(dice: Dice, ask: Board) -> Draft:
    leaves = dice.sample(3, [[dice.roll(2, 7), 0], [0, dice.roll(2, 7)], dice.rolls(2, 1, 4)])
    node, size = totals(leaves), sum(totals(leaves))
    n = dice.pick([16, 20, 24, 25, 30, 40])
    require(size + 3 < n <= 3 * size)
    mixed = next(leaf for leaf in leaves if all(leaf))
    as_leaf, as_subtree = size / n * bits(node), sum(mixed) / n * bits(mixed)
    answer = (as_leaf - as_subtree) / 2
    ask.say(
        f"A tree was grown on {n} batches of buns. One of its nodes has a subtree with these three "
        "leaves.",
        f"用 {n} 锅馒头的数据生成了一棵树。其中一个节点的子树有下面三个叶节点。",
    )
    ask.table([LEAF, *BUNS], zip("ABC", *zip(*leaves, strict=True), strict=True))
    ask.say(
        "A leaf costs its entropy, in bits, times its share of all the batches. In "
        r"cost-complexity pruning, at what $\alpha$ does this subtree tie with a single leaf?",
        "叶节点的代价，等于它的熵（比特）乘以它在全部样本中的占比。做代价复杂度剪枝时，"
        r"$\alpha$ 取多少，这棵子树恰好与单个叶节点持平？",
    )

    def work(board: Board) -> None:
        board.say(
            "As one leaf, the node $D$ would hold the rows of all three.",
            "如果变成一个叶节点，节点 $D$ 就包含三个叶节点的全部样本。",
        )
        write_impurity(board, "D", np.array(node), "H")
        board.equation("R(D)", rf"{frac(size, n)} \times {number(bits(node))}", number(as_leaf))
        name = "ABC"[leaves.index(mixed)]
        board.say(
            f"In its subtree $T_D$, two leaves are pure and cost nothing. That leaves {name}.",
            f"子树 $T_D$ 里有两个叶节点是纯的，代价为 0，只需计算 {name}。",
        )
        write_impurity(board, name, np.array(mixed), "H")
        board.equation(
            "R(T_D)", rf"{frac(sum(mixed), n)} \times {number(bits(mixed))}", number(as_subtree)
        )
        board.say(
            r"They tie when $\alpha$ is the cost saved for each extra leaf.",
            r"当 $\alpha$ 等于每多一个叶节点所省下的代价时，两者持平。",
        )
        formula = frac("R(D) - R(T_D)", r"\lvert T_D \rvert - 1")
        board.equation(
            r"\alpha",
            formula,
            frac(f"{number(as_leaf)} - {number(as_subtree)}", "3 - 1"),
            number(answer),
        )

    return Draft(
        Phrase("Cost-complexity pruning", "代价复杂度剪枝"),
        answer,
        work,
        slips=[
            (
                2 * answer / 3,
                "Divide by the extra leaves only: one leaf remains after the cut. Using ln for "
                "log₂ gives nearly this number too.",
                "只除以多出来的叶节点数：剪枝之后还会留下一个叶节点。另外，"
                "把 log₂ 用成 ln 也会得到相近的数。",
            ),
            (
                2 * answer,
                "This is the whole saving. Divide it by the number of extra leaves.",
                "这是一共省下的代价，还要除以多出来的叶节点数。",
            ),
            (
                answer * n / size,
                "The shares are of all the training rows, not of this node's rows.",
                "占比的分母是全部训练样本数，而不是这个节点的样本数。",
            ),
            (
                answer * n,
                "This weights each entropy by a count of rows, as some textbooks do. Here the "
                "weight is a share: divide by all the rows.",
                "这是按样本数加权的结果（李航书中的写法）。本题按占比加权，还要除以全部样本数。",
            ),
            (
                as_leaf / 2,
                "The subtree has a cost too, as one of its leaves is mixed.",
                "子树也有代价，因为它有一个叶节点不纯。",
            ),
            (
                (bits(node) - bits(mixed)) / 2,
                "Multiply each entropy by its share of all the rows.",
                "每个熵都要乘以它在全部样本中的占比。",
            ),
        ],
        hint=Phrase(
            "First add the leaves' counts, and find what the node would cost as a single leaf.",
            "先把三个叶节点的样本合起来，算出这个节点作为单个叶节点的代价。",
        ),
    )
