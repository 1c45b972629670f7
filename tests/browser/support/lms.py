"""Two LMSs to open a package in. Both keep their server's data in the profile's localStorage, under `server`.

`STRICT` is scorm-again, and takes nothing once a session has finished.
`MOODLE` behaves as Moodle 4.3 does: it reads the attempt once, when its page loads; it sends only what changed since
its last try; with no network it says "true" all the same; and it opens a second session, unless the first wrote
interactions: then it throws.
`localStorage.broken` names calls that fail, and `localStorage.cut` cuts the line.
"""

import json

from browser.support.lab import wait_ready

PLAYER = """<!doctype html><meta charset="utf-8"><body><script type="module">
const query = new URLSearchParams(location.search);
const student = query.get("student");
const key = `server ${student} ${query.get("attempt")}`;
const read = (name, fallback) => JSON.parse(localStorage[name] ?? fallback);
const log = (name, entry) => (localStorage[name] = JSON.stringify([...read(name, "[]"), entry]));
const store = (values) => (localStorage[key] = JSON.stringify({ ...read(key, "{}"), ...values }));
const isBroken = (name) => localStorage.broken?.includes(name);
%s
window.API = new Proxy(api, { get: (_, name) => (...args) => {
  if (name !== "LMSCommit" && isBroken(name)) return "false";
  const answer = api[name](...args);
  if (name === "LMSFinish") log("finished", key);
  if (name === "LMSSetValue" && api.LMSGetLastError() !== "0") log("errors", args);
  return answer;
} });
document.body.innerHTML = '<iframe src="/lms/package/index.html" width="714" height="666" allowfullscreen></iframe>';
</script>"""

STRICT = (
    PLAYER
    % """
import { Scorm12API } from "/lms/scorm12.js";
const lms = new Scorm12API({ logLevel: 5 });
const resumed = Object.entries(read(key, "{}")).filter(([name]) => /suspend|core.lesson|core.score/.test(name));
lms.loadFromFlattenedJSON({ ...Object.fromEntries(resumed), "cmi.core.student_id": student });
const values = {};
const api = new Proxy(lms, { get: (_, name) => (...args) => {
  if (name === "LMSCommit" && isBroken(name)) return "false";
  if (lms.isTerminated()) return name === "LMSGetLastError" ? "301" : "false";
  const answer = lms[name](...args);
  if (name === "LMSSetValue" && answer === "true") values[args[0]] = args[1];
  if (name === "LMSCommit" && answer === "true") store(values);
  return answer;
} });"""
)

MOODLE = (
    PLAYER
    % """
const sent = { "cmi.core.lesson_status": "not attempted", ...read(key, "{}"), "cmi.core.student_id": student };
let [values, error, running] = [{}, "0", false];
const answer = (ok, code) => ((error = ok ? "0" : code), String(ok));
function send() {
  const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
  Object.assign(sent, values);
  if (isBroken("LMSCommit")) return false;
  if (navigator.onLine && !localStorage.cut) store(Object.fromEntries(changed.map(([name, v]) => [name, String(v)])));
  return true;
}
const api = {
  LMSInitialize() {
    if ("cmi.interactions.0.id" in values) throw new TypeError("Cannot set properties of undefined");
    values = { ...sent };
    return answer(!running && (running = true), "101");
  },
  LMSGetValue: (name) => (answer(running, "301"), running ? (values[name] ?? "") : ""),
  LMSSetValue(name, value) {
    if (running) values[name] = name.includes(".score.") ? Number(value) : value;
    return answer(running, "301");
  },
  LMSCommit: () => answer(running && send(), "101"),
  LMSFinish() {
    if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
    const ok = running && send();
    running = false;
    return answer(ok, "301");
  },
  LMSGetLastError: () => error,
};"""
)

STATE, SCORE, STATUS = "cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"


class Computer:
    """One browser profile, in which pupils open activities in turn."""

    def __init__(self, desk, lms, player="moodle"):
        self.desk, self.context, self.address = desk, desk.context, f"{lms.origin}/{player}"
        desk.goto(lms.origin + "/blank")

    def launch(self, student="mina", attempt=1, tab=None):
        self.tab = tab or self.context.new_page()
        self.tab.on("pageerror", lambda error: self.desk.errors.append(str(error)))
        self.tab.goto(f"{self.address}?student={student}&attempt={attempt}")
        return self.site()

    def site(self):
        """The frame that shows the lessons, once it is ready."""
        frame = self.tab.locator("iframe").element_handle().content_frame()
        inner = frame.wait_for_selector("iframe[src], [data-testid=lms]")
        site = inner.content_frame() or frame
        site.get_by_test_id("lms").wait_for()
        wait_ready(site)
        return site

    def reload(self):
        """Reloads the package's frame, and leaves the LMS's page as it is."""
        with self.tab.frames[1].expect_navigation():
            self.tab.frames[1].evaluate("setTimeout(() => location.reload())")
        return self.site()

    def stored(self, name):
        return json.loads(self.desk.evaluate("(name) => localStorage[name] ?? 'null'", name))

    def record(self, holding="GL1", student="mina", attempt=1):
        """What the server has of an attempt, once that holds this text."""
        name = f"server {student} {attempt}"
        self.desk.wait_for_function(
            "([name, text]) => localStorage[name]?.includes(text)", arg=[name, holding], polling=20
        )
        return self.stored(name)

    def set_record(self, record, student="mina", attempt=1):
        self.desk.evaluate(
            "([name, text]) => (localStorage[name] = text)", [f"server {student} {attempt}", json.dumps(record)]
        )

    def seed(self, **whose):
        return int(self.record(**whose)[STATE].split(";")[1])
