/** Finds an LMS's SCORM 1.2 API, and tells a reload from leaving. */
import { tried } from "../../platform/tried";

export type Api = Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue", (argument: string) => unknown> & {
  LMSSetValue(element: string, value: string): unknown;
  LMSGetLastError(): unknown;
};
export type LmsWindow = Window & { API: Api };

// A frame of another origin throws.
const hasApi = (frame: Window): frame is LmsWindow => Boolean(tried(() => (frame as LmsWindow).API));

function above(frame: Window | null | undefined): LmsWindow | undefined {
  if (!frame) return undefined;
  if (hasApi(frame)) return frame;
  return frame.parent === frame ? undefined : above(frame.parent);
}

export const findLms = (): LmsWindow | undefined => above(window) ?? above(window.opener) ?? above(window.top?.opener);

/** A strict LMS never reopens a finished session, so `leave` is told if this frame may only be reloading. */
export function onLeaving(leave: (reloading: boolean) => void): void {
  let navigationType: string | undefined;
  let unloading = false;
  let left = false;
  const once = (reloading: boolean) => {
    if (!left) leave(reloading);
    left = true;
  };
  window.navigation?.addEventListener("navigate", (event) => {
    navigationType =
      event.destination.sameDocument || event.downloadRequest !== null ? undefined : event.navigationType;
  });
  if (parent !== window && window.frameElement) {
    // A frame that is removed gets no `beforeunload`, and a page that closes hides before its frames do.
    addEventListener("beforeunload", () => (unloading = true));
    parent.addEventListener("pagehide", () => once(false));
  }
  addEventListener("pagehide", () => once(navigationType ? navigationType === "reload" : unloading));
  // A page that the Back button revives has no session, so it needs a new one.
  addEventListener("pageshow", () => left && location.reload());
}
