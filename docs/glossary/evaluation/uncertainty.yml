- en: [confidence interval, error bar, margin of error]
  zh: [置信区间, 区间估计]
  search: [信赖区间]
  group: uncertainty
  section: interval
  means:
    en: A range around a score, made by a recipe that catches the true value on a stated share of test sets, usually 95%.
    zh: 得分周围的一个范围；算出它的做法能在一定比例（通常是 95%）的测试集上套住真实值。
- en: [coverage, coverage probability]
  zh: [覆盖率, 覆盖概率]
  group: uncertainty
  section: interval
  everyday: true
  means:
    en: The share of test sets on which an interval really does catch the true value.
    zh: 区间实际套住真实值的测试集所占的比例。
- en: [normal distribution, Gaussian distribution, bell curve]
  zh: [正态分布, 高斯分布]
  group: uncertainty
  section: interval
  means:
    en: The bell shape that averages of many independent values tend to follow; 95% of it lies within 1.96 standard deviations of the middle.
    zh: 许多独立数值的平均值往往服从的钟形分布，其中 95% 落在中心两侧 1.96 个标准差以内。
- en: [Wilson's interval, Wilson score interval]
  zh: [Wilson 区间, 威尔逊区间]
  search: [proportion_interval]
  group: uncertainty
  section: wilson
  means:
    en: A confidence interval for a share of rows, which still has a width at 0% and at 100%.
    zh: 比例的一种置信区间，即使比例为 0% 或 100% 也仍有宽度。
- en: [resample, bootstrap sample]
  zh: [重抽样, 重采样]
  group: uncertainty
  section: bootstrap
  everyday: true
  means:
    en: As many rows as a table has, drawn from it at random and each put back; it holds about 63.2% of the different rows.
    zh: 从一张表中有放回地随机抽取同样多的样本，其中约含原有样本的 63.2%。
- en: [percentile interval, bootstrap interval]
  zh: [百分位区间, 自助法区间]
  search: [bootstrap_interval]
  group: uncertainty
  section: bootstrap
  means:
    en: The range that holds the middle 95% of the scores of many resamples.
    zh: 多次重抽样的得分中，位于中间的 95% 所在的范围。
- en: [DeLong's method, DeLong's test]
  zh: [DeLong 方法, DeLong 检验]
  search: [auc_interval, delong]
  group: uncertainty
  section: auc
  means:
    en: A formula for the standard error of an AUC, or of the difference between two AUCs on the same rows.
    zh: 计算 AUC 的标准误，或同一批样本上两个 AUC 之差的标准误的方法。
