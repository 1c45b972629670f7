from gatelab.course.progress.marks import UNTRIED, QuestionMark, is_begun, is_finished

__all__ = ["UNTRIED", "QuestionMark", "is_begun", "is_finished"]
