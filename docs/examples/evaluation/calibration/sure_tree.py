from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes import datasets
from mlnotes.baselines import MajorityClassifier
from mlnotes.model_selection import StratifiedKFold, cross_validate
from mlnotes.tree import DecisionTreeClassifier

X, sex = datasets.penguins(label="sex", as_array=True)
y = (sex == "male").astype(int)
folds = StratifiedKFold(5, shuffle=True, random_state=0)
scoring = ["accuracy", "neg_brier_score", "neg_log_loss"]


def judge(model):
    found = cross_validate(model, X, y, cv=folds, scoring=scoring)
    return [abs(found[f"test_{name}"].mean()) for name in scoring]


baseline = judge(MajorityClassifier())
tree = judge(DecisionTreeClassifier())
logistic = judge(make_pipeline(StandardScaler(), LogisticRegression()))
assert tree[0] > 0.8 and tree[2] > 4 * baseline[2] and tree[1] < baseline[1]
assert logistic[1] < tree[1] and logistic[2] < baseline[2]
assert set(DecisionTreeClassifier().fit(X, y).predict_proba(X).flat) == {0, 1}
for scores in baseline, tree, logistic:
    print(f"accuracy {scores[0]:.3f}, Brier {scores[1]:.3f}, log loss {scores[2]:.3f}")
