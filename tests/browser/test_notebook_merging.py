"""Merging a file into the notebook, and undoing that."""

import json

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit
from browser.support.notebook import (
    downloaded,
    field,
    fill_storage,
    free_storage,
    give_files,
    on_disk,
    plant,
    saved_file,
    sign_in,
    store,
    stored_key,
    stored_value,
)
from browser.support.questions import saved_code
from unit.notebooks import as_file, notebook

NOTEBOOK = "#/notebook?lang=en"


@pytest.fixture
def page(shared_page):
    """The notebook's page, with no earlier test's notices."""
    visit(shared_page, "#/licences")
    visit(shared_page, NOTEBOOK)
    yield shared_page
    free_storage(shared_page)


def test_a_file_asks_for_an_owner_and_its_merge_is_all_or_nothing(open_site):
    page = open_site(NOTEBOOK, shared=True)
    sent = notebook("가", marks={"gru.gate": "0r1:100"}, **{"shapes-text": "학교에서 쓴 글"})
    sent["shelved"]["forecast-file/a"] = {"version": 1, "keep": "data", "data": {"$bytes": "MQ=="}}
    give_files(page, "notebook-file", {"a.json": as_file(notebook("가", **{"shapes-text": "집"}))})
    expect(page.locator('[name="owner-name"]')).to_have_value("가")
    sign_in(page, "가", own=True)
    expect(page.get_by_text("Merged into your notebook")).to_be_visible()

    def entries():
        """The totals follow the marks a moment later, so they are awaited and not compared."""
        key = stored_key(page, "totals")
        page.wait_for_function("(key) => localStorage[key]?.includes('\"lessons\":{}')", arg=key)
        return {name: text for name, text in json.loads(on_disk(page)).items() if name != key}

    def refused():
        before = entries()
        give_files(page, "notebook-file", {"a.json": as_file(sent)})
        expect(page.get_by_role("alert")).to_contain_text("nothing in your notebook was changed")
        assert entries() == before
        free_storage(page)
        page.reload()
        assert b"forecast-file" not in downloaded(page, "save")[1]

    entries()
    fill_storage(page)
    refused()
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (record) {
            if (record.key.includes("set-aside")) throw new DOMException("", "QuotaExceededError");
            return put.call(this, record);
        };
    }""")  # the last write of a merge
    refused()

    give_files(page, "notebook-file", {"a.json": as_file(sent)})
    expect(page.get_by_text("Both are kept")).to_be_visible()
    field(page, "number").fill("20301")
    page.reload()
    page.get_by_test_id("undo-merge").click()
    expect(page.get_by_text("Undone")).to_be_visible()
    kept = json.loads(downloaded(page, "save")[1])
    assert (kept["stored"]["shapes-text"]["data"], kept["shelved"], "gru" in saved_code(page)) == ("집", {}, False)
    expect(field(page, "number")).to_have_value("20301")


def merge_file(page, sent):
    give_files(page, "notebook-file", {"a.json": as_file(sent)})
    expect(page.get_by_text("Merged into your notebook")).to_be_visible()


def test_a_damaged_entry_in_a_file_never_hides_the_students_own(page):
    guess = {"lstm.a": {"guess": "up", "actual": None, "values": {}}}
    own = {"forecast-notes": {"question": "내 질문"}, "predictions": guess, "shapes-text": "내 글"}
    for name, data in own.items():
        store(page, name, data)
    sent = notebook("가", **{"forecast-notes": {"limits": 5}, "predictions": {"gru.b": 7}, "shapes-text": ["?"]})
    for entry in sent["stored"].values():
        entry["at"] = 4e12
    merge_file(page, sent)
    expect(page.get_by_text("Damaged parts of the file: 3")).to_be_visible()
    assert {name: stored_value(page, name) for name in own} == own


def test_undo_works_on_a_full_disk_and_spares_a_file_that_later_work_needs(page):
    # Undo makes the first longer again, and only then the second shorter.
    store(page, "a-list", ["x" * 300])
    store(page, "z-list", [])
    sent = {**notebook(), "stored": {}}
    for name, data in {"a-list": [], "z-list": ["y" * 900]}.items():
        sent["stored"][name] = {"version": 1, "data": data, "at": 4e12}
    for key in "ab":
        sent["shelved"][f"forecast-file/{key}"] = {"version": 1, "keep": "data", "data": {"$bytes": "MQ=="}}
    merge_file(page, sent)
    later = {"key": stored_key(page, "later-run/1"), "version": 1, "data": {"file": "a"}}
    plant(page, {"localStorage": {}, "shelf": [later]})
    fill_storage(page)
    page.get_by_test_id("undo-merge").click()
    expect(page.get_by_text("Undone")).to_be_visible()
    assert [stored_value(page, name) for name in ("a-list", "z-list")] == [["x" * 300], []]
    assert set(saved_file(page)["shelved"]) == {"forecast-file/a", "later-run/1"}


@pytest.mark.wide
def test_a_notebook_too_large_to_open_is_saved_without_its_largest_file(open_site):
    page = open_site(NOTEBOOK)
    store(page, "shapes-text", "내 글")
    page.evaluate(
        """async (sizes) => {
            const opening = indexedDB.open("gatelab");
            await new Promise((done) => { opening.onsuccess = done; });
            const writing = opening.result.transaction("shelf", "readwrite");
            for (const [key, size] of Object.entries(sizes))
                writing.objectStore("shelf").put({ key, version: 1, keep: "data", data: new Uint8Array(size) });
            await new Promise((done) => { writing.oncomplete = done; });
        }""",
        {stored_key(page, "classify-file/large"): 113_000_000, stored_key(page, "classify-file/small"): 3},
    )
    saved = saved_file(page)
    expect(page.get_by_role("alert")).to_contain_text("without your largest data files (1)")
    assert (list(saved["shelved"]), saved["stored"]["shapes-text"]["data"]) == (["classify-file/small"], "내 글")
