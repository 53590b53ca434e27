- en: [boosting]
  zh: [提升法, 提升方法]
  group: ensembles
  section: idea
  means:
    en: Training weak models in turn, each on the mistakes of those before it, and adding them up.
    zh: 依次训练多个弱模型，每个都针对前面的错误，再把它们加起来。
- en: [weak learner, base learner]
  zh: [弱学习器, 基学习器]
  group: ensembles
  section: idea
  means:
    en: A simple model, such as a stump, that need only do a little better than guessing.
    zh: 树桩这样的简单模型，只要比随机猜测好一点就行。
- en: [learning rate, shrinkage]
  zh: [学习率, 步长]
  search: [learning_rate]
  group: ensembles
  section: formula
  means:
    en: The share of each new tree's correction that boosting applies.
    zh: 提升法中，每棵新树给出的修正量实际采用的比例。
- en: [early stopping]
  zh: [早停]
  search: [n_iter_no_change]
  group: ensembles
  section: learning-rate
  means:
    en: Ending training when the error on validation rows no longer improves.
    zh: 验证集上的误差不再改善时，就结束训练。
- en: [loss function]
  zh: [损失函数]
  group: ensembles
  section: gradient
  means:
    en: A formula for how bad one prediction is, which training tries to make small.
    zh: 衡量一次预测有多差的公式，训练的目标就是让它变小。
- en: [gradient]
  zh: [梯度]
  group: ensembles
  section: gradient
  means:
    en: The slope of the loss, which says how fast it changes as a prediction rises.
    zh: 损失的斜率，表示预测值增大时损失变化得多快。
- en: [gradient boosting, GBDT]
  zh: [梯度提升, 梯度提升决策树, 提升树]
  search: [GradientBoostingRegressor, GradientBoostingClassifier]
  group: ensembles
  section: gradient
  means:
    en: Boosting in which each tree is fitted to minus the gradient of the loss, such as the residuals.
    zh: 每棵树都拟合损失的负梯度（例如残差）的提升法。
- en: [log-odds, logit]
  zh: [对数几率]
  group: ensembles
  section: log-loss
  means:
    en: The logarithm of p / (1 − p), which turns a probability into a score of any size.
    zh: p / (1 − p) 的对数，它把概率变成可以取任意值的分数。
- en: [AdaBoost, adaptive boosting]
  zh: [自适应提升]
  search: [AdaBoostClassifier]
  group: ensembles
  section: adaboost
  means:
    en: Boosting that raises the weights of the rows that were missed, and gives a larger vote to a tree whose mistakes weigh less.
    zh: 调高被分错的样本的权重，并让分错的权重较少的树拥有更多票数的提升法。
- en: [XGBoost]
  zh: [极端梯度提升]
  group: ensembles
  section: xgboost
  means:
    en: A gradient boosting library that penalises complex trees, and splits by the loss's slope and curvature.
    zh: 一个梯度提升库，它惩罚复杂的树，并根据损失的一阶和二阶导数选择划分。
- en: [LightGBM]
  zh: [轻量梯度提升机]
  group: ensembles
  section: xgboost
  means:
    en: A gradient boosting library that bins each feature, and always splits the leaf that gains most.
    zh: 一个梯度提升库，它把特征分箱，并且每次都划分增益最大的叶节点。
