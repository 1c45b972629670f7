"""What the notebook's page asks: to read and merge a file or a code, to make a code, and to list the contents."""

from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.notebook import codes, file
from gatelab.course.notebook import merge as merging
from gatelab.course.notebook.file import Entries, NotebookEntry, NotebookFile
from gatelab.course.notebook.merge import Merged
from gatelab.course.notebook.work import StudentWork, reports_in, work_in
from gatelab.course.progress.mistakes import Misconception, misconception_of
from gatelab.course.progress.score import LessonScore, lessons_begun
from gatelab.course.report.lab import Report
from gatelab.stored import check_size

LONGEST_PASTE = 100_000
LIMITS = {"megabytes": (0, file.MEGABYTES)}


class WorkListing(TypedDict):
    work: StudentWork
    reports: list[Report]


class MarksListing(TypedDict):
    lessons: dict[str, LessonScore]
    mistakes: dict[str, list[Misconception]]


@exposed
def admit(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, file.MEGABYTES)


@exposed
def read(content: bytes) -> NotebookFile:
    """A notebook file, or a code. All of it is checked before the page takes any."""
    if (document := file.document_in(content)) is not None:
        return file.checked(document)
    return codes.read_code(content[:LONGEST_PASTE].decode(errors="ignore"))


@exposed
def merge(mine: bytes, theirs: bytes, graded: bool) -> Merged:
    """Each is a notebook file. Large entries that only one of them has may be left out."""
    return merging.merge(read(mine), read(theirs), graded)


@exposed
def undo_merge(before: Entries, merged: Entries, now: Entries) -> dict[str, NotebookEntry | None]:
    return merging.undo(before, merged, now)


@exposed
def code(notebook: NotebookFile) -> str:
    return codes.hand_in_code(notebook)


@exposed
def listing(notebook: NotebookFile) -> WorkListing:
    reports = reports_in(notebook)
    return {"work": work_in(notebook, reports), "reports": reports}


@exposed
def marks(work: StudentWork) -> MarksListing:
    """The lessons that were begun, and each question's misconceptions, once each."""
    return {
        "lessons": lessons_begun(work["marks"]),
        "mistakes": {
            question: [found for name in dict.fromkeys(names) if (found := misconception_of(question, name))]
            for question, names in work["slips"].items()
        },
    }
