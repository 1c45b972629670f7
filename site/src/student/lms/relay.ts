/** The hosted site's end of the tiny package: the LMS, as its launcher relays it. */
import { assign } from "../assignment/current";
import type { FromLauncher, FromSite } from "./messages";
import type { Lms, Receipt } from "./scorm";

/** Resolves when the launcher answers, which may be never. `lms` is null if the launcher found none. */
export function askLauncher(): Promise<{ origin: string; lms: Lms | null }> {
  let launcherOrigin: string | undefined;
  const awaited: ((receipt: Receipt) => void)[] = [];
  const post = (message: FromSite) => parent.postMessage(message, launcherOrigin ?? "*");
  return new Promise((welcomed) => {
    addEventListener("message", ({ source, origin, data }: MessageEvent<FromLauncher | null>) => {
      if (source !== parent || origin !== (launcherOrigin ?? origin) || data?.gatelab !== 1) return;
      if (data.type === "saved") awaited.shift()?.(data);
      else if (data.type === "welcome" && !launcherOrigin) {
        launcherOrigin = origin;
        assign(data.lessons);
        const save: Lms["save"] = async (report) => {
          // Moodle would count it as sent, and this launcher would never repeat it.
          if (!data.resends && !navigator.onLine) return { ok: false };
          post({ gatelab: 1, type: "report", report });
          return new Promise((received) => awaited.push(received));
        };
        welcomed({ origin, lms: data.saved && { saved: data.saved, save } });
      }
    });
    post({ gatelab: 1, type: "hello" });
  });
}
