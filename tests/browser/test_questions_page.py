import pytest
from playwright.sync_api import expect

from browser.support.lab import settle, value, visit, wait_ready
from browser.support.notebook import store, stored_value
from browser.support.questions import card, progress_code, saved_code, seed_of, solution, solve, submit
from gatelab.course.questions.kinds import Goal
from gatelab.course.questions.wording import shown
from gatelab.course.quiz import bank
from unit.notebooks import COURSE

pytestmark = pytest.mark.wide

SEED = 2026
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.fixture
def student(open_site):
    def open_lesson(route):
        page = open_site("#/")
        store(page, "progress", progress_code(f"GL1;{SEED};"))
        visit(page, route)
        return page

    return open_lesson


def test_a_miss_is_explained_and_the_mark_survives_a_reload(student):
    page = student("#/lstm")
    problem = bank.make("lstm.cell", SEED).problem
    form = submit(page, "lstm.cell", "몰라요")
    expect(form).to_contain_text("틀린 횟수에 넣지 않습니다")
    submit(page, "lstm.cell", shown(problem.mistakes["erased"]))
    expect(form).to_contain_text("1 − f를 곱한 것 같습니다")
    form.get_by_test_id("check").dblclick()
    page.get_by_role("button", name="English").or_(page.get_by_role("link", name="English")).click()
    expect(form).to_contain_text("f is the share kept")
    expect(form).to_have_attribute("data-attempts", "1")
    page.reload()
    submit(page, "lstm.cell", shown(problem.mistakes["erased"]))
    expect(form).to_contain_text("f is the share kept")
    assert "lstm.cell=0o1:0" in saved_code(page)
    assert stored_value(page, "answers")["questions"]["lstm.cell"]["slips"] == ["erased"]

    form.get_by_role("textbox").fill(shown(problem.right).translate(FULL_WIDTH))
    page.keyboard.press("Enter")
    expect(form).to_contain_text("70 points")
    solve(page, "lstm.gate", SEED)

    page.reload()
    wait_ready(page)
    expect(card(page, "lstm.cell").get_by_role("textbox")).to_have_value(shown(problem.right))
    assert value(page, "lesson-score") == (70 + 100) / 5
    assert page.get_by_test_id("lab").count() == 1


def test_after_the_solution_new_numbers_can_earn_the_points(student):
    page = student("#/gru?lang=en")
    for attempts, wrong in enumerate(("1", "2"), 1):
        assert card(page, "gru.count").get_by_test_id("show").count() == 0
        form = submit(page, "gru.count", wrong)
        expect(form).to_have_attribute("data-attempts", str(attempts))
    form.get_by_test_id("show").click()
    expect(form.get_by_role("textbox")).to_have_value(solution("gru.count", SEED)["answer"])
    expect(form.get_by_test_id("next-question")).to_be_focused()
    assert "gru.count=0s2:0" in saved_code(page)
    form.get_by_test_id("renew").click()
    expect(form.get_by_role("textbox")).to_be_focused()
    expect(form.get_by_role("textbox")).to_have_value("")
    expect(solve(page, "gru.count", SEED, round_=1)).to_contain_text("100 points")


def test_one_question_shows_at_a_time_and_guessing_again_and_again_earns_little(open_site):
    page = open_site("#/gru?lang=en")
    seed = seed_of(page, "gru.gate")
    page.reload()
    card(page, "gru.count").get_by_role("textbox").fill("12")
    assert seed_of(page, "gru.gate") == seed
    problem = bank.make("gru.gate", seed).problem
    form = submit(page, "gru.gate", next(option for option in problem.options if option != problem.right))
    expect(form).to_contain_text("Worth 50")
    for round_ in range(3):
        expect(solve(page, "gru.gate", seed, round_)).to_contain_text("50 points")
        form.get_by_test_id("renew" if round_ < 2 else "next-question").click()
        expect(form).to_have_attribute("data-mark", "open" if round_ < 2 else "right")
    in_view = page.locator("[data-question]:visible")
    expect(in_view).to_have_attribute("data-question", "gru.blend")
    expect(in_view).to_be_focused()
    expect(card(page, "gru.count").get_by_role("textbox")).to_have_value("12")
    page.reload()
    page.get_by_test_id("questions").scroll_into_view_if_needed()
    expect(in_view).to_have_attribute("data-question", "gru.blend")


def test_a_lab_task_is_judged_on_what_the_student_set(student):
    page = student("#/gru?lang=en")
    form = card(page, "gru.budget")
    form.get_by_test_id("check").click()
    expect(form).to_contain_text("not set up")
    form.get_by_test_id("open-lab").click()
    slider = page.locator('[name="hidden"]')
    expect(slider).to_be_in_viewport()
    expect(form).to_be_in_viewport()
    slider.fill("200")
    form.get_by_test_id("check").click()
    expect(form).to_contain_text("H = 200 has")
    slider.fill(str(bank.make("gru.budget", SEED).problem.solution["hidden"]))
    form.get_by_test_id("check").click()
    expect(form).to_have_attribute("data-mark", "right")
    assert "gru.budget=0r2:100" in saved_code(page)


def test_the_whole_course_can_be_finished_and_fits_an_lms(student):
    """Also holds each lab task to its lab: the settings that it names must be ones that the page accepts."""
    page = student("#/?lang=en")
    for lesson in COURSE:
        visit(page, f"#/{lesson}?lang=en")
        for question in bank.ids_of(lesson):
            if not isinstance(goal := bank.make(question, SEED).problem, Goal):
                solve(page, question, SEED)
                continue
            form = card(page, question)
            form.get_by_test_id("open-lab").click()
            figure = page.locator(f'[data-figure="{goal.figure}"]')
            expect(figure).to_be_in_viewport()
            for name in goal.solution.keys() - {"weights", "rows"}:
                expect(figure.locator(f'[name="{name}"]')).to_be_visible()
            for attempts in "12":
                form.get_by_test_id("check").click()
                expect(form).to_have_attribute("data-attempts", attempts)
            form.get_by_test_id("show").click()
            expect(form).to_have_attribute("data-mark", "shown")
            form.get_by_test_id("open-lab").click()
            expect(page.get_by_test_id("link-notice")).to_have_count(0)
            reached = page.url.partition("?")[2]
            form.get_by_test_id("undock").click()
            # Step back to before the solution was shown, and hand in the settings that it gave.
            earlier = saved_code(page).rpartition("/")[0].replace(f"{question}=0s", f"{question}=0o")
            store(page, "progress", progress_code(earlier))
            form.get_by_test_id("check").click()
            expect(form, reached).to_have_attribute("data-mark", "right")
    visit(page, "#/?lang=en")
    expect(page.get_by_test_id("course-score")).to_contain_text("13 of 13 lessons complete")
    assert value(page, "course-score") == 100
    # Every count at its largest would add four characters a question.
    assert len(saved_code(page)) + 4 * saved_code(page).count("=") < 2048


def test_questions_wait_until_they_are_near_and_can_be_hidden(open_site):
    page = open_site("#/lstm")
    section = page.get_by_test_id("questions")
    settle(page)
    expect(section).to_have_attribute("data-state", "idle")
    section.locator("summary").evaluate("(summary) => summary.focus({ preventScroll: true })")
    expect(section).to_have_attribute("data-state", "done")
    for route in ("#/lstm?hide=questions", "#/lstm?embed=1"):
        visit(page, route)
        expect(section).to_have_count(0)


def test_answers_are_marked_in_a_sandboxed_frame(new_page, host):
    host.pages["/site"] = f'<iframe sandbox="allow-scripts" src="{host.url}#/gru" width="1300" height="740"></iframe>'
    page = new_page()
    page.goto(host.other_origin + "/site")
    frame = page.frames[1]
    wait_ready(frame)
    form = submit(frame, "gru.count", "1")
    expect(form).to_have_attribute("data-attempts", "1")
    form.get_by_role("textbox").fill("2")
    form.get_by_role("textbox").press("Enter")
    expect(form).to_have_attribute("data-attempts", "2")
    expect(frame.get_by_test_id("storage-note")).to_be_visible()
