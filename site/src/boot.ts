/** The first script. It is small, so Python is on its way while the browser still reads the page's own. */
import * as signals from "@preact/signals";
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as client from "./platform/python/client";
import * as parts from "./platform/python/parts";

// The page's bundle takes these from here (see site/tools/bundle.mjs), since each must exist only once.
const shared: Record<string, unknown> = { "@preact/signals": signals, preact, "preact/hooks": hooks, client, parts };
Object.assign(globalThis, { gatelabShared: (name: string) => shared[name] });

client.python.boot();
