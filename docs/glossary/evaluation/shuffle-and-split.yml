- en: [validation set, development set]
  zh: [验证集, 开发集]
  group: validation
  section: sets
  means:
    en: The samples used to choose between models or settings.
    zh: 用来比较和挑选模型或超参数的样本。
- en: [hold-out]
  zh: [留出法, 简单交叉验证]
  search: [train_test_split]
  group: validation
  section: sets
  means:
    en: Splitting the data once, to train on one part and evaluate on the other.
    zh: 把数据划分一次，一部分用于训练，另一部分用于评估。
- en: [standard error]
  zh: [标准误]
  group: validation
  section: size
  means:
    en: The standard deviation of an estimate, such as a test score, from one data set to another.
    zh: 测试得分等估计值在不同的抽样之间的标准差。
- en: [independent, independence]
  zh: [独立, 相互独立]
  group: validation
  section: size
  means:
    en: Two results are independent if knowing one tells you nothing about the other, as with two tosses of a coin.
    zh: 知道了一个结果，对另一个仍然一无所知，就说两者独立，比如抛两次硬币。
- en: [stratified sampling, stratification]
  zh: [分层抽样, 分层采样]
  search: [stratify]
  group: validation
  section: stratify
  means:
    en: Splitting so that each part keeps the class proportions of the whole.
    zh: 划分数据时，让每一份的类别比例都与整体一致。
- en: [data leakage, leakage]
  zh: [数据泄漏, 数据泄露]
  group: validation
  section: leakage
  means:
    en: Information that will not be there at prediction time reaches the training, and flatters the score.
    zh: 训练时用到了实际预测时拿不到的信息，使得分虚高。
- en: [pipeline]
  zh: [流水线]
  group: validation
  section: leakage
  means:
    en: Preparation steps and a model chained into one, so that all of them learn from the same training set.
    zh: 把预处理步骤和模型串成一个整体，都只用同一份训练集来学。
- en: [hyperparameter]
  zh: [超参数]
  group: validation
  section: sets
  means:
    en: A setting that you fix before training, such as how many questions in a row a tree may ask.
    zh: 训练之前由人定好的设置，比如一棵树最多能连问几个问题。
- en: [tuning]
  zh: [调参, 调优]
  group: validation
  section: sets
  means:
    en: Choosing hyperparameters by their validation scores.
    zh: 根据验证得分挑选超参数。
- en: [standard deviation]
  zh: [标准差]
  group: validation
  section: size
  means:
    en: How spread out some numbers are, found as the root of their mean squared distance from their mean.
    zh: 一组数有多分散：各数与均值之差的平方取平均，再开平方。
- en: [standardisation, standardization]
  zh: [标准化]
  search: [StandardScaler]
  group: validation
  section: pipeline
  means:
    en: Subtracting a feature's mean and dividing by its standard deviation, so that features in different units can be compared.
    zh: 把特征减去均值，再除以标准差，使单位不同的特征可以相互比较。
- en: [k-nearest neighbours, kNN]
  zh: [K 近邻]
  search: [nearest neighbour, 最近邻]
  group: generalisation
  section: pipeline
  means:
    en: A model that predicts by a vote among the few training samples closest to the new one.
    zh: 找出离新样本最近的几个训练样本，由它们投票作出预测的模型。
- en: [distribution shift, data drift]
  zh: [分布偏移, 数据漂移]
  group: validation
  section: offline
  means:
    en: A difference between the data that a model was built and tested on and the data that it meets in use.
    zh: 模型实际遇到的数据，与训练和测试时的数据不一样。
- en: [A/B test]
  zh: [A/B 测试]
  group: validation
  section: offline
  means:
    en: Giving a new model to a random part of the users, and comparing their outcomes with those of the rest.
    zh: 随机挑一部分用户使用新模型，再与其余用户的结果比较。
