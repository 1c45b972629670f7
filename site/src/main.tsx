import "./python/boot";
import "./styles/index.css";
import { render } from "preact";
import { watchPython } from "./python/health";
import { App } from "./shell/App";
import { manageDocument } from "./shell/document";

document.getElementById("no-app")?.remove();
manageDocument();
render(<App />, document.getElementById("app") as HTMLElement);
watchPython();
