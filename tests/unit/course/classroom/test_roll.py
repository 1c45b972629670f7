"""A class's roll, in the forms that schools have."""

import pytest

from gatelab.course.classroom import lab
from unit.classrooms import read


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("20301 김하늘\n20302 이 바다", []),
        ("우리 반 친구들\n20301 김하늘 여\n20302 이 바다 남\n20303 박산\n20304 최강", []),
        ("번호\t학번\t성명\t성별\n1\t20301\t김하늘\t여\n2\t20302\t이 바다\t남\n\n", ["번호", "학번", "성명"]),
        ("2027학년도 2학년 3반 명렬표\n번호\t성명\t성별\n1\t김하늘\t여\n2\t이 바다\t남\n계\t2명", ["번호", "성명"]),
        ("학번,성별,이름\n20301,여,김하늘\n20302,남,이 바다", ["학번", "이름"]),
        (
            "학년\t반\t번호\t이름\t생년월일\n2\t3\t1\t김하늘\t2010.03.04.\n2\t3\t2\t이 바다\t20101230",
            ["학년", "반", "번호", "이름"],
        ),
        ("2-3\n번호 성명 성별 생년월일\n1 김하늘 여 2010-03-04\n2 이 바다 남 101230", []),
        ("2\t3\t1\t김하늘\n2\t3\t2\t이 바다", []),
        ("2학년 3반 1번 김하늘\n2학년 3반 2번 이 바다", []),
        ("김하늘,20301\r\n이 바다,20302", []),
        ("2301김하늘, 2302이 바다", []),
        (
            "학년,반,번호,학번,성명\n2학년,3반,1,2026000101,김하늘\n,,2,2026000102,이 바다",
            ["학년", "반", "번호", "학번", "성명"],
        ),
        ("학년,반/번호,성명\n2,03월 01일,김하늘\n2,2027-03-02,이 바다", ["학년", "반/번호", "성명"]),
        ("학적,,,성명\n학년,반,번호,\n2,3,1,김하늘\n2,3,2,이 바다", ["학년", "반", "번호", "성명"]),
        ("반,번호,성명\n2-3,1,김하늘\n2-3,2,이 바다", ["반", "번호", "성명"]),
    ],
)
def test_a_roll_is_read_however_it_was_pasted(text, columns):
    [roll] = lab.paste(text, "명렬", is_roll=True)["book"]["rolls"]
    assert roll["pupils"][:2] == [{"number": "20301", "name": "김하늘"}, {"number": "20302", "name": "이 바다"}]
    assert roll["columns"] == columns
    assert all(one["number"] for one in roll["pupils"])


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2학년 3반\n번호,성명,번호,성명\n1,가,3,다\n2,나,,", ["20301", "20302", "20303"]),
        ("1반,,2반,\n번호,성명,번호,성명\n1,가,1,다\n2,나", ["1-1", "1-2", "2-1"]),
        ("번호,성명\n1,가\n1,/,2\n1 / 2,한빛고등학교\n번호,성명\n2,나\n3,다\n남 1명,여 2명", ["1", "2", "3"]),
        ("반,번호,성명\n1,1,가\n,2,나\n2,1,다", ["1-1", "1-2", "2-1"]),
        ("번호,1반,2반\n1,가,다\n2,나,", ["1-1", "1-2", "2-1"]),
        ("반/번호,성명\n1/1,가\n1/2,나\n2/1,다", ["1-1", "1-2", "2-1"]),
    ],
)
def test_a_roll_may_hold_tables_side_by_side_or_several_classes(text, numbers):
    pupils = [tuple(one.values()) for roll in lab.paste(text, "", True)["book"]["rolls"] for one in roll["pupils"]]
    assert pupils == list(zip(numbers, "가나다", strict=True))


def test_a_name_may_end_in_a_digit():
    [roll] = lab.paste("20301 학생 1\n2\t학생2\n=1+1", "", is_roll=True)["book"]["rolls"]
    assert [tuple(one.values()) for one in roll["pupils"]] == [("20301", "학생 1"), ("2", "학생2"), ("", "=1+1")]


def test_a_workbook_gives_a_roll_for_each_sheet():
    from gatelab.course.classroom.workbook import write

    head = [("번호", 5), ("성명", 5)]
    rolls = read(write([("1반", (head, [[1, "가"]])), ("2반", (head, [[1, "나"]]))]), "명렬.xlsx")["book"]["rolls"]
    assert [roll["pupils"] for roll in rolls] == [[{"number": "1-1", "name": "가"}], [{"number": "2-1", "name": "나"}]]
