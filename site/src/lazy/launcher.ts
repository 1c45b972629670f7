/** The script of the tiny SCORM package: it frames the hosted site and relays its reports to the LMS. */
import { type FromLauncher, type FromSite, LAUNCHED } from "../lms/messages";
import { connect } from "../lms/scorm";

const PATIENCE_MS = 15_000;

const frame = document.querySelector("iframe") as HTMLIFrameElement;
const trouble = document.getElementById("trouble") as HTMLElement;
const site = new URL(frame.dataset.site ?? "");
const lessons = (frame.dataset.lessons ?? "").split(",");
const lms = connect();
const timer = setTimeout(() => trouble.removeAttribute("hidden"), PATIENCE_MS);

addEventListener("message", ({ source, origin, data }: MessageEvent<FromSite | null>) => {
  if (source !== frame.contentWindow || origin !== site.origin || data?.gatelab !== 1) return;
  const answer = (message: FromLauncher) => frame.contentWindow?.postMessage(message, site.origin);
  if (data.type === "hello") {
    clearTimeout(timer);
    trouble.hidden = true;
    answer({ gatelab: 1, type: "welcome", saved: lms?.saved ?? null, lessons });
  } else if (data.type === "report") answer({ gatelab: 1, type: "saved", ok: lms?.save(data.report) ?? false });
});

site.searchParams.set(LAUNCHED, "1");
frame.src = site.href;
