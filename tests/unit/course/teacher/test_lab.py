import io
import re
import zipfile
from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.teacher import lab as teacher
from gatelab.course.teacher import packages
from gatelab.errors import Refusal

SITE = "https://school.example/gate-lab/"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (SITE, SITE),
        (" school.example/gate-lab \n", SITE),
        (SITE + "#/teacher?section=links", SITE),
        ("http://10.0.0.5:8000", "http://10.0.0.5:8000/"),
        ("https://학교.example/수업 자료/gatelab.html", "https://학교.example/수업%20자료/gatelab.html"),
    ],
)
def test_an_address_reads_as_teachers_paste_it(typed, address):
    assert teacher.site_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "file:///E:/gatelab.html",
        "E:\\수업\\gatelab.html",
        "gatelab.html",
        "javascript:alert(1)",
        "https://",
        "http://[:]/",
    ],
)
def test_only_a_web_address_is_handed_out(typed):
    with pytest.raises(Refusal, match="web address"):
        teacher.handout(typed, "#/lstm", "LSTM")


def test_the_qr_code_is_the_link_s_and_a_long_link_has_none():
    handout = teacher.handout(SITE, "#/memory?seed=3", "Race")
    rows = segno.make_qr(SITE + "#/memory?seed=3", error="l").matrix
    dark = {(str(x + 4), str(y + 4)) for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    assert set(re.findall(r"M(\d+) (\d+)", handout["qr"]["path"])) == dark
    assert teacher.handout(SITE, "#/lstm?text=" + "a" * 3000, "LSTM")["qr"] is None


@given(st.text(), st.text(alphabet="\"'<>&=a ", max_size=20))
def test_a_teacher_s_text_stays_text(title, query):
    fragment = f"#/lstm?{query}"
    [(tag, attributes)] = Tags(teacher.handout(SITE, fragment, query)["snippet"]).found
    assert (tag, attributes["src"], attributes["title"]) == ("iframe", SITE + fragment, query)

    package = zipfile.ZipFile(io.BytesIO(b64decode(packages.tiny(SITE, fragment, ["lstm"], title + query, "//"))))
    listed = [
        file.get("href") for file in ElementTree.fromstring(package.read("imsmanifest.xml")).findall(".//{*}file")
    ]
    assert ["imsmanifest.xml", *listed] == package.namelist()
    [frame] = [found for tag, found in Tags(package.read("index.html").decode()).found if tag == "iframe"]
    assert frame["data-site"] == SITE + fragment


def test_a_package_needs_a_lesson():
    with pytest.raises(Refusal, match="at least one"):
        packages.tiny(SITE, "#/", [], "", "")


@pytest.mark.parametrize(
    ("address", "fragment", "link"),
    [
        (SITE, "?lessons=lstm,gru#/lstm", SITE + "?lessons=lstm,gru#/lstm"),
        (SITE + "?lessons=rnn&lms=1#/rnn", "#/lstm?step=2", SITE + "#/lstm?step=2"),
        (SITE + "?key=7&lessons=rnn", "?lessons=gru#/gru", SITE + "?key=7&lessons=gru#/gru"),
    ],
)
def test_a_link_carries_its_own_assignment_and_no_other(address, fragment, link):
    assert teacher.link_to(address, fragment) == link
