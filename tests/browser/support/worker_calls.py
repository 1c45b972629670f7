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


HOLD = """([name, field, least, beyond]) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    if (call.name === name) {
      const [hear, items] = [this.onmessage, []];
      let withheld;
      this.onmessage = ({ data }) => {
        if (data.id !== call.id || withheld === null) return hear({ data });
        if (withheld) return withheld.push(data);
        const { progress } = JSON.parse(data.json);
        if (!progress) return hear({ data });
        items.push(...progress);
        const at = items.findIndex((item) => item[field] >= least);
        if (at < 0 || at + beyond >= items.length) return;
        const slice = (...ends) => ({ ...data, json: JSON.stringify({ progress: items.slice(...ends) }) });
        withheld = [slice(at + beyond + 1)];
        Worker.prototype.postMessage = post;
        this.postMessage({ type: "pause", id: call.id });
        this.postMessage = (order, ...rest) => {
          Worker.prototype.postMessage.call(this, order, ...rest);
          if (order.id !== call.id || order.type !== "resume") return;
          delete this.postMessage;
          for (const data of withheld) hear({ data });
          withheld = null;
        };
        hear({ data: slice(0, at + beyond + 1) });
      };
    }
    return post.call(this, call);
  };
}"""


def hold_job(page, name, field, least, beyond=0):
    """The next call of `name` stays running, `beyond` items after the first progress whose `field` reaches `least`.

    The page gets all of that progress in one slice, however fast the computer is. Resume lets the job go on.
    """
    page.evaluate(HOLD, [name, field, least, beyond])
