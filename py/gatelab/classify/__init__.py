"""Classifying sentences or sensor windows with a recurrent network, beside baselines that keep it honest."""

from gatelab.classify.comparison import CellComparison, CellProgress, Comparison, compare
from gatelab.classify.examples import Examples, LabelChoices, LabelledOverview, Recordings, Sentences, overview
from gatelab.classify.fitting import AccuracyPoint
from gatelab.classify.inside import Inside, look, opened
from gatelab.classify.model import Classifier
from gatelab.classify.model_file import PlainClassifier, dumps, from_plain, loads, to_plain
from gatelab.classify.notebook import notebook
from gatelab.classify.reading import Reading, column_names, read_examples, read_for, understand
from gatelab.classify.run import Result, classify, teach
from gatelab.classify.samples import CREDITS, SampleName, load_sample, sample_file
from gatelab.classify.scoring import ClassifierSummary
from gatelab.classify.settings import LIMITS, ClassifierSettings, Settings
from gatelab.classify.use import Used, UseSummary, apply, predictions_csv, use
from gatelab.jobs import Phase, finish

__all__ = [
    "CREDITS",
    "LIMITS",
    "AccuracyPoint",
    "CellComparison",
    "CellProgress",
    "Classifier",
    "ClassifierSettings",
    "ClassifierSummary",
    "Comparison",
    "Examples",
    "Inside",
    "LabelChoices",
    "LabelledOverview",
    "Phase",
    "PlainClassifier",
    "Reading",
    "Recordings",
    "Result",
    "SampleName",
    "Sentences",
    "Settings",
    "UseSummary",
    "Used",
    "apply",
    "classify",
    "column_names",
    "compare",
    "dumps",
    "finish",
    "from_plain",
    "load_sample",
    "loads",
    "look",
    "notebook",
    "opened",
    "overview",
    "predictions_csv",
    "read_examples",
    "read_for",
    "sample_file",
    "teach",
    "to_plain",
    "understand",
    "use",
]
