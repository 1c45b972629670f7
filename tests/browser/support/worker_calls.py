"""Calls Python in the page's own worker, as the page does. Add KEEP_WORKER as an init script first."""

import json

KEEP_WORKER = """window.Worker = class extends Worker {
  constructor(...args) { super(...args); window.worker ??= this; }
};"""
CALL = """([name, args]) => new Promise((resolve, reject) => {
  const id = (window.lastId = (window.lastId ?? 1e6) + 1);
  worker.addEventListener("message", ({ data }) => {
    const reply = data.id === id && JSON.parse(data.json);
    if (reply && !reply.progress) reply.result ? resolve(reply.result) : reject(new Error(data.json));
  });
  worker.postMessage({ type: "call", id, name, args, attachments: {} });
})"""


def call_worker(page, name, **arguments):
    return page.evaluate(CALL, [name, json.dumps(arguments)])


HOLD = """([name, field, least]) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    if (call.name === name) {
      const hear = this.onmessage;
      let held = false;
      this.onmessage = ({ data }) => {
        if (data.id !== call.id) return hear({ data });
        if (held) return;
        const { progress = [] } = JSON.parse(data.json);
        const reached = progress.find((item) => item[field] >= least);
        held = reached !== undefined;
        if (held) {
          Worker.prototype.postMessage = post;
          this.postMessage({ type: "pause", id: call.id });
          const at = progress.findLastIndex((item) => item[field] === reached[field]);
          data.json = JSON.stringify({ progress: progress.slice(0, at + 1) });
        }
        hear({ data });
      };
    }
    return post.call(this, call);
  };
}"""


def hold_job(page, name, field, least):
    """The next call of `name` gets as far as the first progress whose `field` reaches `least`, and stays running."""
    page.evaluate(HOLD, [name, field, least])
