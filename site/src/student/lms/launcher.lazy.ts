/** The script of the tiny SCORM package: it frames the hosted site and relays its reports to the LMS. */
import { type FromLauncher, type FromSite, LAUNCHED } from "./messages";
import { connect } from "./scorm";

const PATIENCE_MS = 15_000;

let frame = document.querySelector("iframe") as HTMLIFrameElement;
const trouble = document.getElementById("trouble") as HTMLElement;
const site = new URL(frame.dataset.site ?? "");
const lessons = (frame.dataset.lessons ?? "").split(",");
const lms = connect();
let timer: ReturnType<typeof setTimeout>;

/** In a new frame each time. The launcher stays, and with it the LMS's session. */
function openSite(): void {
  const fresh = Object.assign(frame.cloneNode() as HTMLIFrameElement, { src: site.href });
  frame.replaceWith(fresh);
  frame = fresh;
  trouble.hidden = true;
  timer = setTimeout(() => trouble.removeAttribute("hidden"), PATIENCE_MS);
}

addEventListener("message", async ({ source, origin, data }: MessageEvent<FromSite | null>) => {
  if (source !== frame.contentWindow || origin !== site.origin || data?.gatelab !== 1) return;
  const answer = (message: FromLauncher) => frame.contentWindow?.postMessage(message, site.origin);
  if (data.type === "hello") {
    clearTimeout(timer);
    trouble.hidden = true;
    answer({ gatelab: 1, type: "welcome", saved: lms?.saved ?? null, lessons, resends: true });
  } else if (data.type === "report") {
    answer({ gatelab: 1, type: "saved", ...(lms ? await lms.save(data.report) : { ok: false }) });
  }
});

site.searchParams.set(LAUNCHED, "1");
trouble.querySelector("button")?.addEventListener("click", openSite);
openSite();
