"""Labelled data to practise on. Their words are the messages `classify.sample_<name>` and `…_about`."""

import json
from pathlib import Path
from typing import Literal

from gatelab.classify.examples import Examples
from gatelab.classify.reading import read_examples
from gatelab.classify.reading.actions import to_document
from gatelab.classify.samples.circles import circles
from gatelab.classify.samples.school import school_table
from gatelab.errors import Refusal
from gatelab.samples import Credit

SampleName = Literal["school_ko", "school_en", "watch", "circles"]

SCHOOL: Credit = {
    "source": {
        "ko": "게이트 랩의 학교생활 문장 (언어 모델이 쓰고 레이블을 붙였으며, 대부분은 조각을 조합한 문장)",
        "en": "Gate Lab's school-life sentences (written and labelled by a language model, most composed from parts)",
    },
    "licence": {"ko": "게이트 랩과 같은 라이선스", "en": "The same licence as Gate Lab"},
}
CREDITS: dict[SampleName, Credit] = {
    "school_ko": SCHOOL,
    "school_en": SCHOOL,
    "circles": {
        "source": {"ko": "게이트 랩이 프로그램으로 그린 원", "en": "Circles drawn by Gate Lab's own program"},
        "licence": SCHOOL["licence"],
    },
    "watch": {
        "source": {
            "ko": "Burns 외(2018), 어깨 운동 기록, arXiv:1802.01489 (seglearn: load_watch, 초당 10회로 평균)",
            "en": "Burns et al. (2018), shoulder exercises, arXiv:1802.01489 (seglearn: load_watch, averaged to 10 Hz)",
        },
        "licence": {"ko": "BSD 3-Clause, © 2018 David M. Burns", "en": "BSD 3-Clause, © 2018 David M. Burns"},
    },
}


def sample_file(name: SampleName) -> bytes:
    """The sentences as tabbed text, the watch's recordings as CSV, and the circles as JSON."""
    if name not in CREDITS:
        raise Refusal("samples.unknown", name=name)
    if name == "circles":
        return json.dumps(to_document(circles(60))).encode()
    if name == "watch":
        return Path(__file__).with_name("watch.csv").read_bytes()
    return school_table("ko" if name == "school_ko" else "en").encode()


def load_sample(name: SampleName) -> Examples:
    return read_examples(sample_file(name))
