import "./python/boot";
import "./styles/index.css";
import { render } from "preact";
import { reportHeight } from "./lms/frameHeight";
import { joinLms } from "./lms/session";
import { watchPython } from "./python/health";
import { App } from "./shell/App";
import { manageDocument } from "./shell/document";

function show(): void {
  const root = document.getElementById("app") as HTMLElement;
  manageDocument();
  render(<App />, root);
  watchPython();
  reportHeight(root);
}

// Without this, index.html says that the page could not start.
document.getElementById("no-app")?.remove();
const joining = joinLms();
if (joining) joining.then(show);
else show();
