- en: [bias]
  zh: [偏差]
  group: generalisation
  section: picture
  means:
    en: How far the prediction, averaged over many training sets, is from the true function.
    zh: 在许多训练集上得到的预测取平均后，与真实函数相差多少。
- en: [variance]
  zh: [方差]
  search: [变异数]
  group: generalisation
  section: picture
  means:
    en: How much the prediction changes from one training set to another.
    zh: 换一份训练集，预测会变动多少。
- en: [noise, irreducible error]
  zh: [噪声, 不可约误差]
  search: [噪音, 杂讯]
  group: generalisation
  section: formula
  means:
    en: The part of the label that the features do not determine, so that no model can predict it.
    zh: 标签中不由特征决定的部分，任何模型都无法预测。
- en: [underfitting]
  zh: [欠拟合]
  search: [underfit, 拟合不足, 配适不足]
  group: generalisation
  section: fitting
  means:
    en: The model is too simple to follow the pattern, and does badly even on its training set.
    zh: 模型过于简单，学不到规律，连训练集上的表现也不好。
- en: [regularisation, regularization]
  zh: [正则化]
  group: generalisation
  section: remedies
  means:
    en: A penalty that steers training towards a simpler model, to lower its variance.
    zh: 训练时惩罚过于复杂的模型，以降低方差。
- en: [bootstrap, sampling with replacement]
  zh: [自助法, 有放回抽样, 自助采样]
  group: generalisation
  section: mistakes
  means:
    en: Drawing a new data set from the old one, putting each sample back so that it can be drawn again.
    zh: 从原数据中抽出一份新数据，每抽一个都放回去，同一个样本可能被抽中多次。
- en: [estimator]
  zh: [估计量]
  group: generalisation
  section: estimator
  everyday: true
  means:
    en: A rule that turns data into a guess at an unknown number; scikit-learn also calls any model an estimator.
    zh: 根据数据估计某个未知数的规则；scikit-learn 也用 estimator 一词泛指模型。
- en: [L1 regularisation, lasso]
  zh: [L1 正则化, Lasso]
  group: generalisation
  section: l1-l2
  means:
    en: A penalty on the sum of the weights' sizes, which can set some of them to exactly 0.
    zh: 对权重的绝对值之和加以惩罚，可以使一部分权重正好变成 0。
- en: [L2 regularisation, ridge regression]
  zh: [L2 正则化, 岭回归]
  group: generalisation
  section: l1-l2
  means:
    en: A penalty on the sum of the squared weights, which shrinks them as a whole without removing any.
    zh: 对权重的平方和加以惩罚，使权重整体变小，但一般不会变成 0。
