- en: [impurity]
  zh: [不纯度]
  group: trees
  section: impurity
  means:
    en: How mixed the labels in a node are; it is zero when they are all the same.
    zh: 节点中标签的混杂程度，标签全部相同时为零。
- en: [entropy, Shannon entropy]
  zh: [熵, 信息熵, 经验熵, 香农熵]
  group: trees
  section: formula
  means:
    en: How mixed the labels are, and so how unsure you are of one drawn at random; usually measured in bits.
    zh: 标签有多混杂，也就是随机抽一个样本时，它的标签有多难猜；通常以比特为单位。
- en: [Gini impurity, Gini index]
  zh: [基尼不纯度, 基尼指数, 基尼值]
  search: [gini, 基尼, 基尼系数]
  group: trees
  section: gini
  means:
    en: The chance that two samples drawn at random have different labels, if the first is put back.
    zh: 有放回地随机抽取两个样本，它们标签不同的概率。
