- en: [conditional entropy]
  zh: [条件熵, 经验条件熵]
  group: trees
  section: formula
  means:
    en: The mean entropy of a split's branches, each weighted by its share of the samples.
    zh: 划分后各分支的熵按样本占比加权得到的平均值。
- en: [information gain, mutual information]
  zh: [信息增益, 互信息]
  group: trees
  section: formula
  means:
    en: How much less mixed the labels are once a question has split the rows, found as the entropy before minus the average entropy after.
    zh: 用一个问题把样本分开之后，标签的混杂程度降低了多少，等于划分前的熵减去划分后的平均熵。
- en: [categorical feature, discrete feature]
  zh: [类别特征, 离散属性, 离散特征]
  group: trees
  section: intuition
  means:
    en: A feature whose values are names, such as steep and flat, and not amounts.
    zh: 取值是名称而不是数量的特征，例如坡度取“陡峭”或“平缓”。
- en: [greedy algorithm]
  zh: [贪心算法, 贪婪算法]
  group: trees
  section: growth
  means:
    en: One that takes the best step now and never goes back, so that it can miss the best tree.
    zh: 每一步只选眼前最好的做法，从不回头，因此未必得到最优的树。
- en: [XOR, exclusive or]
  zh: [异或]
  group: trees
  section: exercises
  means:
    en: A label that is true when exactly one of two features is, so that each one's effect depends on the other.
    zh: 两个特征恰有一个为真时标签才为真，每个特征的作用都取决于另一个。
