- en: [confusion matrix]
  zh: [混淆矩阵]
  group: classification
  section: outcomes
  means:
    en: A table that counts the samples for each pair of true class and predicted class.
    zh: 按“真实类别”和“预测类别”的每种组合统计样本数的表格。
- en: [true positive, TP]
  zh: [真正例, 真阳性]
  group: classification
  section: outcomes
  means:
    en: A positive sample that the model calls positive.
    zh: 实际为正，模型也判为正的样本。
- en: [false positive, FP, false alarm, type I error]
  zh: [假正例, 假阳性, 误报]
  group: classification
  section: outcomes
  means:
    en: A negative sample that the model calls positive.
    zh: 实际为负，模型却判为正的样本。
- en: [false negative, FN, type II error]
  zh: [假负例, 假反例, 假阴性, 漏报]
  group: classification
  section: outcomes
  means:
    en: A positive sample that the model calls negative.
    zh: 实际为正，模型却判为负的样本。
- en: [true negative, TN]
  zh: [真负例, 真反例, 真阴性]
  group: classification
  section: outcomes
  means:
    en: A negative sample that the model calls negative.
    zh: 实际为负，模型也判为负的样本。
- en: [accuracy paradox]
  zh: [准确率悖论]
  group: classification
  section: paradox
  means:
    en: When one class is rare, a model that never predicts it can be more accurate than a useful one.
    zh: 某一类很少见时，从不预测这一类的模型，准确率反而可能高于真正有用的模型。
- en: [precision, positive predictive value]
  zh: [精确率, 查准率]
  search: [precision_score]
  group: classification
  section: precision-recall
  means:
    en: Of the samples that the model calls positive (the kind that we look for), the share that really are.
    zh: 模型判为正（即要找的那一类）的样本中，确实为正的比例。
- en: [recall, sensitivity, true positive rate, TPR]
  zh: [召回率, 查全率, 灵敏度, 真正例率]
  search: [recall_score]
  group: classification
  section: precision-recall
  means:
    en: Of the samples that really are positive (the kind that we look for), the share that the model finds.
    zh: 实际为正（即要找的那一类）的样本中，模型找出来的比例。
- en: [F1 score, F-measure, F-score]
  zh: [F1 分数, F1 值, F1 度量]
  search: [f1_score, fbeta_score, F1]
  group: classification
  section: f1
  means:
    en: An average of precision and recall, called their harmonic mean, which is high only when both are.
    zh: 精确率与召回率的一种平均（调和平均），两者都高时它才高。
- en: [macro average]
  zh: [宏平均]
  group: classification
  section: averages
  means:
    en: The plain mean of a metric computed class by class, so that a rare class counts as much as a common one.
    zh: 先对每一类分别计算指标，再取算术平均，小类与大类分量相同。
- en: [micro average]
  zh: [微平均]
  group: classification
  section: averages
  means:
    en: A metric computed once from the counts of all classes added together, so that every sample counts the same.
    zh: 先把各类的计数加在一起，再计算一次指标，每个样本分量相同。
- en: [balanced accuracy]
  zh: [平衡准确率]
  group: classification
  section: choosing
  means:
    en: The mean of the classes' recalls.
    zh: 各类召回率的平均数。
- en: [decision threshold, cut-off]
  zh: [分类阈值, 截断点]
  group: classification
  section: threshold
  means:
    en: The score from which a sample is called positive.
    zh: 得分达到这个值，样本就判为正。
- en: [class imbalance, imbalanced classes]
  zh: [类别不平衡, 样本不均衡]
  group: classification
  section: paradox
  means:
    en: Some classes have far fewer samples than others.
    zh: 有的类别的样本远远少于其他类别。
- en: [positive class]
  zh: [正类, 正例]
  group: classification
  section: outcomes
  means:
    en: Of two classes, the one that we are looking for; the other is the negative class.
    zh: 两个类别中我们要找的那一类，其中的样本叫正例；另一类是负类。
- en: [specificity, true negative rate]
  zh: [特异度, 真负例率]
  group: classification
  section: precision-recall
  means:
    en: Of the samples that really are negative, the share that the model calls negative.
    zh: 实际为负的样本中，模型也判为负的比例。
