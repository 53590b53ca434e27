- en: [sample, instance]
  zh: [样本, 示例]
  group: basics
  section: table
  means:
    en: One thing that we have data about, and one row of the table.
    zh: 数据所描述的一个对象，也就是表格的一行。
- en: [feature, attribute]
  zh: [特征, 属性]
  group: basics
  section: table
  means:
    en: A column that describes the samples, and that the model may use.
    zh: 描述样本、可供模型使用的一列。
- en: [label, target]
  zh: [标签, 标记]
  group: basics
  section: table
  means:
    en: The answer that the model is to predict for a sample.
    zh: 要模型对一个样本预测的那个答案。
- en: [model]
  zh: [模型]
  group: basics
  section: question
  means:
    en: A rule that turns a sample's features into a prediction of its label.
    zh: 根据样本的特征预测其标签的规则。
- en: [supervised learning]
  zh: [监督学习, 有监督学习]
  group: basics
  section: table
  means:
    en: Learning a model from samples whose labels are known.
    zh: 从标签已知的样本中学出模型。
- en: [classification]
  zh: [分类]
  group: basics
  section: table
  means:
    en: Predicting which of a few classes a sample belongs to.
    zh: 预测样本属于几个类别中的哪一个。
- en: [regression]
  zh: [回归]
  group: basics
  section: table
  means:
    en: Predicting a number, such as a weight or a price.
    zh: 预测一个数值，比如体重或价格。
- en: [training set]
  zh: [训练集]
  group: basics
  section: test-set
  means:
    en: The samples that a model learns from.
    zh: 供模型学习的那些样本。
- en: [test set]
  zh: [测试集]
  group: basics
  section: test-set
  means:
    en: The samples kept out of training and of every choice, and used at the end to estimate how the model will do.
    zh: 不参与训练，也不参与任何选择，留到最后估计模型实际表现的样本。
- en: [random seed]
  zh: [随机种子]
  search: [random_state]
  group: basics
  section: test-set
  means:
    en: A number that fixes a program's random choices, so that every run makes the same ones.
    zh: 用来固定程序中随机选择的一个数，种子相同，每次运行的结果就相同。
- en: [learner, learning algorithm]
  zh: [学习器, 学习算法]
  group: basics
  section: fit
  means:
    en: A procedure that turns a training set into a model.
    zh: 从训练集得出模型的一套方法。
- en: [decision tree]
  zh: [决策树, 判定树]
  search: [DecisionTreeClassifier]
  group: trees
  section: fit
  means:
    en: A model that predicts by asking about the features, each answer deciding the next question.
    zh: 逐个询问特征来作出预测的模型，每个回答决定下一步问什么。
- en: [metric, performance measure]
  zh: [评估指标, 性能度量, 评价指标]
  group: basics
  section: accuracy
  means:
    en: A number that sums up how close a model's predictions are to the truth.
    zh: 用一个数概括模型的预测与真实情况有多接近。
- en: [accuracy]
  zh: [准确率, 正确率]
  search: [accuracy_score]
  group: classification
  section: accuracy
  means:
    en: The share of all samples that are predicted correctly.
    zh: 全部样本中预测正确的比例。
- en: [baseline]
  zh: [基线, 基准模型]
  group: basics
  section: baseline
  means:
    en: A trivial model, such as always predicting the commonest class, that a real one has to beat.
    zh: 不看特征的简单模型，比如总是猜最多的那一类；真正的模型至少要胜过它。
- en: [generalisation]
  zh: [泛化]
  group: generalisation
  section: overfitting
  means:
    en: Doing well on samples that played no part in training.
    zh: 在没有参与训练的样本上也能预测得好。
- en: [overfitting]
  zh: [过拟合]
  search: [overfit, 过度拟合, 过度配适]
  group: generalisation
  section: overfitting
  means:
    en: The model learns the accidents of its training set, which do not carry over to new samples.
    zh: 模型把训练集里的偶然现象也当成规律学了进去，到新样本上就不灵了。
- en: [logistic regression]
  zh: [逻辑回归, 对数几率回归, 逻辑斯谛回归]
  search: [LogisticRegression]
  group: basics
  section: probabilities
  means:
    en: A classifier that multiplies each feature by a learned weight, and turns the sum into a probability.
    zh: 一种分类模型：给每个特征乘上学出来的权重，加起来，再换算成概率。
