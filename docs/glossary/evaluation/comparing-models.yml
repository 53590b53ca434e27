- en: [null hypothesis]
  zh: [原假设, 零假设]
  group: uncertainty
  section: mcnemar
  means:
    en: The dull explanation that a test tries to rule out, such as that two models are equally good.
    zh: 检验时先假定成立、再看数据能否推翻的假设，例如“两个模型一样好”。
- en: [p-value]
  zh: [p 值]
  group: uncertainty
  section: p-value
  means:
    en: The chance of a result at least this extreme if nothing but luck were at work.
    zh: 假如只有运气在起作用，得到至少这么极端的结果的概率。
- en: [statistical significance, significance test, hypothesis test]
  zh: [统计显著性, 显著性检验, 假设检验, 比较检验]
  group: uncertainty
  section: p-value
  means:
    en: A difference is significant if its p-value is below a level chosen beforehand, usually 5%; it may still be too small to matter.
    zh: p 值低于事先选定的水平（通常是 5%），就说差异显著；显著的差异也可能小得无关紧要。
- en: [McNemar's test]
  zh: [McNemar 检验, 麦克尼马尔检验]
  search: [mcnemar]
  group: uncertainty
  section: mcnemar
  means:
    en: A test of two classifiers on one test set, from the rows that just one of them gets right.
    zh: 在同一个测试集上比较两个分类器的检验，只看恰有一方答对的样本。
- en: [paired t-test]
  zh: [配对 t 检验, 成对 t 检验, 交叉验证 t 检验]
  search: [paired_t]
  group: uncertainty
  section: paired-t
  means:
    en: A test that measures the mean of some differences in standard errors; on folds it can find a difference too often.
    zh: 看若干差值的均值相当于几个标准误的检验；用在交叉验证的各折上时，往往太容易报告差异。
- en: [corrected t-test, corrected resampled t-test, Nadeau–Bengio correction]
  zh: [校正 t 检验, Nadeau–Bengio 校正]
  group: uncertainty
  section: corrected
  means:
    en: The paired t-test with a larger standard error, which allows for splits that share rows.
    zh: 考虑到各次划分共用样本，把标准误调大了的配对 t 检验。
- en: [5×2 test, 5x2cv]
  zh: [5×2 交叉验证检验, 5×2 交叉验证]
  search: [five_by_two]
  group: uncertainty
  section: corrected
  means:
    en: A test of two ways of training, from five rounds of two-fold cross-validation.
    zh: 用五次两折交叉验证比较两种训练方法的检验。
- en: [statistical power]
  zh: [检验功效, 统计功效]
  group: uncertainty
  section: false-alarms
  means:
    en: The chance that a test notices a difference that is really there.
    zh: 差异确实存在时，检验能够发现它的概率。
- en: [Friedman's test]
  zh: [Friedman 检验, 弗里德曼检验]
  search: [friedman]
  group: uncertainty
  section: friedman
  means:
    en: A test of whether several models differ in their mean ranks over several data sets.
    zh: 检验多个模型在多个数据集上的平均序值是否有差异。
- en: [critical difference, Nemenyi's test]
  zh: [临界差, 临界值域, Nemenyi 后续检验]
  search: [critical_difference]
  group: uncertainty
  section: friedman
  means:
    en: How far apart two models' mean ranks must be for their difference to be significant.
    zh: 两个模型的平均序值至少要相差多少，差异才算显著。
