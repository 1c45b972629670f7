"""What the lesson and the docs say of the samples. The tests try two seeds, and the benchmark `classify` twenty."""

import json

import numpy as np

from gatelab.classify import Settings, classify, finish, load_sample, look, read_examples, teach
from gatelab.classify.reading.actions import to_document
from gatelab.classify.samples.circles import circles

# The positive class, then a pair with the same tokens and a pair with a negation, each positive first.
PAIRS = {
    "school_ko": (
        "긍정",
        ("오늘 숙제는 힘들었지만 급식은 맛있었다", "오늘 급식은 맛있었지만 숙제는 힘들었다"),
        ("수업이 재미있었다", "수업이 재미있지 않았다"),
    ),
    "school_en": (
        "positive",
        ("the bus was noisy but the lesson was fun", "the lesson was fun but the bus was noisy"),
        ("the lesson was good", "the lesson was not good"),
    ),
}
FEW = 60


def claims(name, seed):
    """Each claim, and whether it holds with this seed; and the test accuracies."""
    examples, (positive, turn, negation) = load_sample(name), PAIRS[name]
    cases = {"all": {}, "few": {"examples": FEW}, "shuffled": {"shuffle_labels": True}}
    runs = {case: finish(classify(examples, Settings(seed=seed, **own))) for case, own in cases.items()}
    model, (full, few, shuffled) = runs["all"].model, (run.summary for run in runs.values())
    accuracies = {case: run.summary["test"]["accuracy"] for case, run in runs.items()}

    def flips(pair):
        return [model.classes[look(model, text)["answer"]] == positive for text in pair] == [True, False]

    holds = {
        "the LSTM beats counting": full["findings"][0]["code"] == "classify.beats_counting",
        "by ten points": accuracies["all"] > full["baselines"]["unordered"]["accuracy"] + 0.1,
        "the last clause decides": flips(turn),
        "the baseline sees one sentence in both": len({round(look(model, text)["unordered"][0], 4) for text in turn})
        == 1,
        "a negation flips the answer": flips(negation),
        "few examples cost ten points": accuracies["few"] < accuracies["all"] - 0.1,
        "and it says that they are few": "classify.few_trained" in [found["code"] for found in few["findings"]],
        "shuffled labels score about half": 0.35 < accuracies["shuffled"] < 0.65,
        "and it says so": shuffled["findings"][0]["code"] == "classify.at_chance",
        "though training scores more": shuffled["curve"][-1]["train"] > accuracies["shuffled"],
    }
    return holds, accuracies


def new_circles(seed):
    """The share of 100 new circles that are named rightly, after five of each direction that all begin at the top."""
    taught = circles(5, seed)
    for action in taught["actions"]:
        action["recordings"] = [np.roll(one, -np.array(one)[:, 1].argmin(), 0).tolist() for one in action["recordings"]]
    model = finish(teach(read_examples(json.dumps(to_document(taught)).encode())))
    return float(
        np.mean(
            [
                model.chances(action["recordings"]).argmax(axis=1) == model.classes.index(action["name"])
                for action in circles(50, seed + 100)["actions"]
            ]
        )
    )
