"""How much a lesson puts before a student: in Korean, on a laptop, with its folds closed and its questions loaded."""

from playwright.sync_api import expect

from browser.support.lab import settle, visit

LAPTOP = {"width": 1366, "height": 768}
LIMITS = {"screens": 5, "words": 600, "controls": 40}
MEASURE = """() => {
  const lesson = document.querySelector("article.lesson");
  const kinds = "button, input, select, textarea, summary, [role=slider], [role=textbox], [role=button]";
  const shown = [...lesson.querySelectorAll(kinds)].filter((control) => control.checkVisibility());
  const controls = new Set(shown.map((control) => control.closest("[data-testid=tape]") ?? control));
  return {
    screens: Math.round((10 * document.documentElement.scrollHeight) / innerHeight) / 10,
    words: lesson.innerText.trim().split(/\\s+/).length,
    controls: controls.size,
  };
}"""


def size_of(page, route):
    """Screens are the whole page's. A word is whatever stands between spaces, numbers too.

    Each radio button and fold is a control. Links are not, and the stepper's row of characters is one.
    """
    page.set_viewport_size(LAPTOP)
    visit(page, "#/licences")
    visit(page, f"#/{route}")
    for slot in page.locator(".figure-slot:visible").all():
        slot.scroll_into_view_if_needed()
        settle(page)
    questions = page.get_by_test_id("questions")
    questions.scroll_into_view_if_needed()
    expect(questions).to_have_attribute("data-state", "done")
    settle(page)
    return page.evaluate(MEASURE)
