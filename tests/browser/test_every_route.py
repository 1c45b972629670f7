"""What holds on every route: accessible in both themes, whole in both languages, and no wider than a phone."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import LESSONS, ROOT, visit

pytestmark = pytest.mark.wide

TEACHER = [f"teacher?section={name}" for name in ("plans", "links", "mistakes")]
ROUTES = [
    "",
    "glossary",
    "licences",
    "teacher",
    "worksheet",
    "present",
    "notebook",
    "assignment",
    "class",
    "class?step=set&lessons=lstm",
    "workbench",
    *TEACHER,
    *LESSONS,
]
PROSE = sorted([*ROOT.glob("site/lessons/*/*.md"), *ROOT.glob("site/teacher/*.md")])
AXE = ROOT / "site" / "node_modules" / "axe-core" / "axe.min.js"
OPEN_WHOLE = """async () => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const busy = "main details:not([open], .export-menu), main [data-state=running], [data-testid=loading]";
  do {
    for (const fold of document.querySelectorAll("main details:not(.export-menu)")) fold.open = true;
    await drawn();
    await drawn();
  } while (document.querySelector(busy));
}"""
LAPTOP, PHONE, FRAME = ({"width": w, "height": h} for w, h in ((1366, 768), (360, 740), (500, 400)))


@pytest.fixture(scope="module")
def page(shared_page):
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.add_script_tag(path=AXE)
    return shared_page


def open_whole(page, address, size):
    """Opens every fold, and brings into view whatever loads on sight."""
    page.set_viewport_size(size)
    visit(page, "#/licences")
    visit(page, address)
    page.evaluate(OPEN_WHOLE)
    if (questions := page.get_by_test_id("questions")).count():
        questions.scroll_into_view_if_needed()
        expect(questions).to_have_attribute("data-state", "done")
        page.evaluate(OPEN_WHOLE)
    assert page.locator("main .notice-error").all_text_contents() == []


def violations(page):
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [
        f"{rule['id']}: {node['html'][:150]} {node['failureSummary']}" for rule in found for node in rule["nodes"][:3]
    ]


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(("look", "size"), [("theme=light", LAPTOP), ("theme=dark&lang=en", PHONE)], ids=["ko", "en"])
def test_accessible_and_whole(page, route, look, size):
    open_whole(page, f"#/{route}{'&' if '?' in route else '?'}{look}", size)
    assert violations(page) == []
    assert overflow(page) == 0
    text = page.evaluate(
        "[...document.querySelectorAll('body *:not(script, style, pre, pre *, code)')].flatMap("
        "(e) => [...e.childNodes].filter((n) => n.nodeType === 3).map((n) => n.data)).join(' ')"
    )
    assert re.findall(r"\{\w+\}|\bNaN\b|\[object|^::|\*\*|\\tone", text) == []


@pytest.mark.parametrize("route", ROUTES)
def test_korean_fits_a_phone_even_in_large_type(page, route):
    open_whole(page, f"#/{route}", PHONE)
    assert overflow(page) == 0
    visit(page, f"#/{route}{'&' if '?' in route else '?'}large=1")  # slides have no header to press it in
    expect(page.locator("html")).to_have_class(re.compile("large"))
    page.evaluate(OPEN_WHOLE)
    assert overflow(page) == 0


@pytest.mark.parametrize("route", LESSONS)
def test_a_lab_embeds_alone_in_a_small_frame(page, route):
    open_whole(page, f"#/{route}?embed=1", FRAME)
    assert page.get_by_test_id("lab").count() == 1
    assert page.locator(".site-header, article.lesson").count() == 0
    assert overflow(page) == 0


@pytest.mark.parametrize("route", LESSONS)
def test_the_tab_key_reaches_every_control_of_the_labs_and_leaves_again(page, route):
    open_whole(page, f"#/{route}?hide=questions", LAPTOP)
    page.evaluate("""() => {
        // Arrow keys move within a group, so reaching one member reaches them all.
        const stop = (e) => e.closest("[role=toolbar], [role=tablist], [role=grid], .segments") ?? e;
        const kinds = "button, input, select, textarea, [role=slider], [role=textbox]";
        const controls = document.querySelectorAll(`.figure :is(${kinds})`);
        const usable = (e) => e.checkVisibility() && !e.matches(":disabled, [type=radio]:not(:checked, .segments *)");
        window.unreached = new Set([...controls].filter(usable).map(stop));
        window.left = false;
        const main = document.querySelector("main");
        main.addEventListener("focusin", ({ target }) => unreached.delete(stop(target)));
        document.querySelector(".neighbours").addEventListener("focusin", () => (left = true));
        main.focus();
    }""")
    for _ in range(20):
        for _ in range(25):
            if route == "code":
                page.keyboard.press("Escape")  # in the editor, Tab alone indents
            page.keyboard.press("Tab")
        if page.evaluate("left"):
            break
    assert page.evaluate("left")
    assert page.evaluate("[...unreached].filter((e) => e.isConnected).map((e) => e.outerHTML.slice(0, 160))") == []


@pytest.mark.parametrize("route", LESSONS)
def test_both_languages_have_the_same_parts(route):
    def outline(language):
        prose = (ROOT / "site" / "lessons" / language / f"{route}.md").read_text(encoding="utf-8")
        return re.findall(r"^(?:::figure .*|::code .*|::+ ?[a-z]+|#+(?= ))", prose, re.MULTILINE)

    assert outline("ko") == outline("en") != []


@pytest.mark.parametrize("file", PROSE, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_every_link_in_the_prose_is_valid(page, file):
    for link in sorted(set(re.findall(r"\]\((#/[^ )]*)", file.read_text(encoding="utf-8")))):
        assert link[2:].partition("?")[0] in ROUTES
        if "?" in link:
            visit(page, link)
            assert page.get_by_test_id("link-notice").count() == 0, link
