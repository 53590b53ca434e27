- en: [ensemble]
  zh: [集成, 集成学习]
  group: ensembles
  section: vote
  means:
    en: Several models whose predictions are combined into one.
    zh: 把多个模型的预测合成一个预测。
- en: [bagging, bootstrap aggregating]
  zh: [装袋法, 自助聚合]
  group: ensembles
  section: bagging
  means:
    en: Training a model on each of many bootstrap samples and averaging them, to lower the variance.
    zh: 在多份有放回抽样的数据上各训练一个模型，再取平均，以降低方差。
- en: [random forest]
  zh: [随机森林]
  search: [RandomForestClassifier, RandomForestRegressor]
  group: ensembles
  section: random-forest
  means:
    en: Many decision trees that answer together, each grown on rows drawn at random, and choosing each question among a few random features.
    zh: 让许多棵决策树共同作答：每棵树用随机抽取的样本训练，每次提问也只从随机抽出的几个特征里挑。
- en: [correlation coefficient]
  zh: [相关系数]
  group: ensembles
  section: formula
  means:
    en: A number from −1 to 1 that says how closely two quantities rise and fall together.
    zh: 介于 −1 和 1 之间的数，表示两个量同涨同落的程度。
- en: [out-of-bag score, OOB]
  zh: [袋外得分, 包外估计, 袋外估计]
  search: [oob_score]
  group: ensembles
  section: out-of-bag
  means:
    en: A score in which each sample is predicted only by the trees that never saw it.
    zh: 每个样本只交给训练时没见过它的那些树来预测，由此算出的得分。
