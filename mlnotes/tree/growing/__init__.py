"""The grower. It splits all the nodes of one depth together, so NumPy runs the inner loops.

Start at `grow.py`. The rows that reach one depth lie side by side, grouped by node (level.py).
Each column that a node draws is laid out by value, as sums such as class counts (tally.py).
labels.py says what each row adds, and tallying.py counts or sorts the rows by their ranks:

    node        |     0     |     1     |
    value       |  2  5  7  |  1  2  7  |
    yes         |  0  1  2  |  3  0  0  |
    no          |  2  1  0  |  0  1  2  |

Every kind of split is a way to add some of these up for a branch. A threshold takes a running
sum, and one category against the rest takes a single value (candidates.py):

    yes, left   |  0  1  3  |  3  3  3  |
    no, left    |  2  3  3  |  0  1  3  |
    gain        | .5 .5  -  | 1. .5  -  |      criteria.py, scoring.py

Each node takes its largest gain, the first if several tie (choosing.py), and its rows move to
its children, which make the next level (descending.py).
"""
