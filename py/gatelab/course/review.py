"""The example of lessons 3 and 4: an RNN of one unit reads a film review, a word at a time.

Each word is a score, positive if it praises. The first word gives the verdict on the film, and the rest grumble about
the cinema. The words themselves are the page's.
"""

SCORES = (1.0, 0.0, 0.0, -0.5, 0.0, -0.5, 0.0, -0.5)
VERDICT = SCORES[0]
W, V = 1.0, 1.5
