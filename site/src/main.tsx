import "./styles/index.css";
import { render } from "preact";
import { reportHeight } from "./lms/frameHeight";
import { joinLms } from "./lms/session";
import { keepOfflineCopy } from "./offline/copy";
import { python } from "./python/client";
import { watchPython } from "./python/health";
import { openAllLanes } from "./python/parts";
import { App } from "./shell/App";
import { manageDocument } from "./shell/document";

const WORKER_LEAD_MS = 60;

function show(): void {
  const root = document.getElementById("app") as HTMLElement;
  manageDocument();
  render(<App />, root);
  watchPython();
  keepOfflineCopy();
  reportHeight(root);
}

// Without this, index.html says that the page could not start.
document.getElementById("no-app")?.remove();
openAllLanes();
// A worker cannot start while the page is busy drawing.
const workerLeads = Promise.race([python.boot().spawned, new Promise((go) => setTimeout(go, WORKER_LEAD_MS))]);
Promise.all([joinLms(), workerLeads]).then(show);
