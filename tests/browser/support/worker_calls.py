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
