"""Prints the accuracy of scikit-learn's TF-IDF with logistic regression. `classify_texts.py` installs and runs it."""

import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

case = json.load(sys.stdin)
vectoriser = TfidfVectorizer() if case["words"] else TfidfVectorizer(analyzer="char", ngram_range=(1, 3))
x, tested = vectoriser.fit_transform(case["train"][0]), vectoriser.transform(case["test"][0])
models = {name: LogisticRegression(C=C, max_iter=1000) for name, C in {"peer": 1, "peer_c10": 10}.items()}
print(
    json.dumps({name: model.fit(x, case["train"][1]).score(tested, case["test"][1]) for name, model in models.items()})
)
