- en: [false positive rate, FPR]
  zh: [假正例率, 假阳性率]
  group: classification
  section: ranking
  means:
    en: Of the samples that really are negative, the share that the model calls positive.
    zh: 实际为负的样本中，模型误判为正的比例。
- en: [ROC curve, receiver operating characteristic]
  zh: [ROC 曲线, 受试者工作特征曲线]
  search: [ROC]
  group: classification
  section: curve
  means:
    en: Recall plotted against the false positive rate as the decision threshold moves.
    zh: 随着分类阈值变化，以假正例率为横轴、召回率为纵轴画出的曲线。
- en: [AUC, area under the curve]
  zh: [曲线下面积]
  search: [roc_auc_score]
  group: classification
  section: auc
  means:
    en: The area under the ROC curve, equal to the chance that a random positive outscores a random negative, with a tie counted as half.
    zh: ROC 曲线下的面积，等于随机取一个正例和一个负例时正例得分更高的概率，得分相同算一半。
- en: [precision–recall curve, PR curve]
  zh: [精确率－召回率曲线, P-R 曲线]
  search: [average_precision_score]
  group: classification
  section: precision-recall
  means:
    en: Precision plotted against recall as the decision threshold moves.
    zh: 随着分类阈值变化，以召回率为横轴、精确率为纵轴画出的曲线。
- en: [average precision]
  zh: [平均精确率]
  group: classification
  section: average-precision
  means:
    en: The area under the precision–recall curve, added up step by step.
    zh: 把 P-R 曲线下的面积按台阶加起来得到的数。
- en: [log loss]
  zh: [对数损失]
  group: classification
  section: code
  means:
    en: The mean of −ln p, where p is the probability that the model gave to the true class.
    zh: 设模型给真实类别的概率为 p，各样本 −ln p 的平均数。
- en: [break-even point, BEP]
  zh: [平衡点]
  group: classification
  section: break-even
  means:
    en: The value of precision and recall at the threshold where they are equal.
    zh: 精确率与召回率相等时，两者共同的取值。
- en: [natural logarithm, ln]
  zh: [自然对数]
  group: classification
  section: code
  means:
    en: The power to which e, about 2.718, must be raised to give a number; that of 1 is 0, and that of a smaller positive number is negative.
    zh: e（约 2.718）的多少次方等于这个数；1 的自然对数是 0，小于 1 的正数，自然对数是负的。
