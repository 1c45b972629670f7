import "./platform/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { manageDocument } from "./app/document";
import { keepOfflineCopy } from "./platform/offline/copy";
import { python } from "./platform/python/client";
import { watchPython } from "./platform/python/health";
import { openAllLanes } from "./platform/python/parts";
import { receiveAssignment } from "./student/assignment/current";
import { reportHeight } from "./student/lms/frameHeight";
import { joinLms, recoverStorage } from "./student/lms/session";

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
Promise.all([recoverStorage().then(receiveAssignment).then(joinLms), workerLeads]).then(show);
