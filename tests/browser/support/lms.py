"""Two LMSs to open a package in, and the server behind both.

`STRICT` is scorm-again, and takes nothing once a session has finished.
`MOODLE` behaves as Moodle 4.3 does. It reads the attempt once, when its page loads, and sends only what changed since
its last try. It sends by beacon, and says "true", when a request fails, while its page closes, and for good once it has
been called during any event. It opens a second session, unless the first wrote interactions: then it throws.
Beacons arrive in the worst order, the last first.
"""

import json
import re
import time
from collections import defaultdict
from urllib.parse import parse_qsl

from browser.support.lab import wait_ready
from browser.support.server import TYPES, Host, Reply

PLAYER = """<!doctype html><meta charset="utf-8"><body><script type="module">
const sendBeacon = navigator.sendBeacon.bind(navigator);
navigator.sendBeacon = (...given) => {
  localStorage.beacons = Number(localStorage.beacons ?? 0) + 1;
  return sendBeacon(...given);
};
function post(request, url, body, mayUseBeacon = true) {
  window.beacons ||= Boolean(window.event);
  const beacon = () => (navigator.sendBeacon(url, body) ? "true\\n0" : "false\\n101");
  if (mayUseBeacon && window.beacons) return beacon();
  try {
    request.open("POST", url, false);
    request.send(body);
  } catch {
    return mayUseBeacon && beacon();
  }
  return request.status === 200 ? request.responseText : request.status;
}
function start(Y, defaults, objectives, ...rest) {
  const [held, attempt] = [defaults[2], rest[9]];
  const store = (post, values) => {
    const body = new URLSearchParams({ a: 1, scoid: 2, attempt, ...values });
    return String(post(new XMLHttpRequest(), new URL("datamodel.php", location).href, String(body))).startsWith("true");
  };
  API_CODE
  window.errors = [];
  window.API = new Proxy(api, { get: (_, name) => (...args) => {
    if (name === "LMSInitialize" && localStorage.noSession) return "false";
    if (name === "LMSFinish") localStorage.finished = Number(localStorage.finished ?? 0) + 1;
    const answer = api[name](...args);
    if (name === "LMSSetValue" && api.LMSGetLastError() !== "0") errors.push(args);
    return answer;
  } });
  document.body.innerHTML = '<iframe src="/lms/package/index.html" width="714" height="666" allowfullscreen></iframe>';
}
const [M, Y] = [{ scorm_api: { init: start } }];
M.scorm_api.init(Y, ARGUMENTS);
</script>"""

STRICT = """
const lms = new Scorm12API({ logLevel: 5 });
const resumed = Object.entries(held).filter(([name]) => /suspend|core.(lesson|score|student)|objectives/.test(name));
lms.loadFromFlattenedJSON(Object.fromEntries(resumed));
const values = {};
const api = new Proxy(lms, { get: (_, name) => (...args) => {
  if (lms.isTerminated()) return name === "LMSGetLastError" ? "301" : "false";
  const answer = lms[name](...args);
  if (name === "LMSSetValue" && answer === "true") values[args[0]] = args[1];
  window.beacons = false;
  const send = (request, url, body) => post(request, url, body, window.event?.type === "pagehide");
  return name === "LMSCommit" && answer === "true" ? String(store(send, values)) : answer;
} });"""

MOODLE = """
window.DoRequest = post;
const sent = { "cmi.core.lesson_status": "not attempted", ...held };
let [values, error, running] = [{}, "0", false];
const answer = (ok, code) => ((error = ok ? "0" : code), String(ok));
function send() {
  const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
  Object.assign(sent, values);
  return store(window.DoRequest, Object.fromEntries(changed));
}
function get(name) {
  const ids = Object.keys(values).filter((one) => one.startsWith(name.replace("_count", "")) && one.endsWith(".id"));
  return name.endsWith("_count") ? ids.length : name.includes("interactions") ? "" : (values[name] ?? "");
}
const api = {
  LMSInitialize() {
    if ("cmi.interactions.0.id" in values) throw new TypeError("Cannot set properties of undefined");
    values = { ...sent };
    return answer(!running && (running = true), "101");
  },
  LMSGetValue: (name) => (answer(running, "301"), running ? get(name) : ""),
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

STATE, SCORE, STATUS = "cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"
ADDRESS = re.compile(r"/(strict|moodle)/(\w*)/(\d+)/(\w+)\.php")
BEACON_DELAY = 0.4


class Lms(Host):
    """`records` has each (student, attempt). `received` has every value that came. Pages in `down` answer 503.

    With `forces_attempts` it says that opening its player would begin a new attempt.
    """

    def __init__(self, folder):
        super().__init__(folder, prefix="/lms/")
        self.pages["/blank"] = "<!doctype html>"
        self.records, self.received, self.down = defaultdict(dict), [], set()
        self.beacons, self.beacons_handled, self.forces_attempts = 0, [], False
        self.computers = []
        self.server.RequestHandlerClass.do_POST = lambda request: self._take(request)

    def _take(self, request):
        fields = parse_qsl(request.rfile.read(int(request.headers["Content-Length"])).decode(), keep_blank_values=True)
        values = {name: value for name, value in fields if name.startswith("cmi")}
        _, student, attempt, page = ADDRESS.match(request.path).groups()
        taken = page not in self.down
        if is_beacon := request.headers["Sec-Fetch-Mode"] == "no-cors":
            self.beacons += 1
            time.sleep(BEACON_DELAY / self.beacons)
        if taken:
            self.received += values.items()
            self.records[student, int(attempt)].update(values)
        if is_beacon:
            self.beacons_handled.append(values)
        request.send_response(200 if taken else 503)
        request.send_header("Content-Length", 6)
        request.end_headers()
        request.wfile.write(b"true\n0")

    def _find(self, path):
        if not (found := ADDRESS.match(path)):
            return super()._find(path)
        kind, student, attempt, page = found.groups()
        held = {STATE: "", **self.records[student, int(attempt)], "cmi.core.student_id": student}
        objectives = "".join(
            f"{name.replace('objectives.', 'objectives_')} = {json.dumps(value)};\n"
            for name, value in held.items()
            if name.startswith("cmi.objectives")
        )
        arguments = json.dumps([{2: held}, {2: objectives}, *[None] * 9, attempt])[1:-1]
        text = PLAYER.replace("API_CODE", MOODLE if kind == "moodle" else STRICT).replace("ARGUMENTS", arguments)
        if kind == "strict":
            text = text.replace("function post", 'import { Scorm12API } from "/lms/scorm12.js";\nfunction post')
        if page == "view":
            entry = '<input type="hidden" name="newattempt">' if self.forces_attempts else '<button value="browse">'
            text = f'<form id="scormviewform">{entry}'
        elif page == "prereqs":
            text = f"(Score:&nbsp;{held.get(SCORE)})"
        return Reply(text.encode(), 503 if page in self.down else 200, {"Content-Type": TYPES[".html"]})


class Computer:
    """One browser profile, in which pupils open activities in turn."""

    def __init__(self, desk, lms, player="moodle"):
        self.desk, self.context, self.lms, self.player = desk, desk.context, lms, player
        desk.goto(lms.origin + "/blank")
        lms.computers.append(self)

    def address(self, student="mina", attempt=1):
        return f"{self.lms.origin}/{self.player}/{student}/{attempt}/player.php"

    def launch(self, student="mina", attempt=1, tab=None):
        self.tab = tab or self.context.new_page()
        self.tab.on("pageerror", lambda error: self.desk.errors.append(str(error)))
        self.tab.goto(self.address(student, attempt))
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

    def leave(self):
        """Returns how many sessions this computer has finished, once its beacons are in."""
        self.tab.goto(self.lms.origin + "/blank")
        sent = sum(
            (one.tab if one is self else one.desk).evaluate("Number(localStorage.beacons ?? 0)")
            for one in self.lms.computers
        )
        self._wait(lambda: len(self.lms.beacons_handled) >= sent, "a beacon")
        return self.tab.evaluate("Number(localStorage.finished)")

    def _wait(self, has_come, what):
        deadline = time.monotonic() + 60
        while not has_come():
            assert time.monotonic() < deadline, (what, self.lms.records)
            self.desk.wait_for_timeout(20)

    def record(self, holding="GL1", student="mina", attempt=1):
        """What the server has of an attempt, once that holds this text or passes this check."""
        passes = holding if callable(holding) else lambda record: holding in str(record)
        self._wait(lambda: passes(dict(self.lms.records[student, attempt])), holding)
        return dict(self.lms.records[student, attempt])

    def seed(self, **whose):
        return int(self.record(**whose)[STATE].split(";")[1])
