/** Opens the student's attempt in an LMS, directly in the full package or through the tiny package's launcher. */
import { batch } from "@preact/signals";
import { manifest } from "../../platform/python/parts";
import { address, parseAddress, replaceAddress } from "../../platform/state/address";
import { keepSpare } from "../../platform/state/spare";
import { enterLms } from "../../platform/state/visit";
import { assigned, isAssignment } from "../assignment/current";
import { LAUNCHED } from "./messages";
import { askLauncher } from "./relay";
import { lmsState, reportTo } from "./reporting";
import { connect, type Lms } from "./scorm";

const PATIENCE_MS = 4000;
const patience = () => new Promise((done) => setTimeout(done, PATIENCE_MS));

function goTo(place: string): void {
  const here = address.value;
  if (place) {
    const { route, query } = parseAddress(place);
    // After a reload, the URL knows more than the LMS does.
    if (route !== here.route) replaceAddress({ route, query });
  } else if (isAssignment.value && !here.route) replaceAddress({ ...here, route: assigned.value[0] });
}

/** The seed in the LMS's state names the attempt. With no state it is a new one, whatever this browser holds. */
function resume(lmsOrigin: string, lms: Lms): void {
  const { student, state, place } = lms.saved;
  const [, version = "1", named] = state.match(/^GL(\d+);(\d{1,9})?/) ?? [];
  const seed = Number(named ?? 1 + Math.floor(Math.random() * (1e9 - 1)));
  batch(() => {
    // Two schools may both have a student 1. Where students have no id, the attempt is all that tells them apart.
    enterLms(`${lmsOrigin} ${student.trim() ? student : `#${seed}`}`, `${seed} ${assigned.value}`);
    // What a later release wrote must not be written over.
    lmsState.value = version === "1" ? "saving" : "absent";
  });
  goTo(place);
  if (version === "1") reportTo(lms);
}

/** A tab of its own would have no LMS, so a lesson opens in this one however its link is clicked. */
function keepLinksHere(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#/"]');
  if (!link || !(event.ctrlKey || event.metaKey || event.shiftKey || event.button === 1)) return;
  event.preventDefault();
  link.click();
}

/** Moodle serves a full package, and `gatelab.html` as a "File" resource, from its own origin. */
export async function recoverStorage(): Promise<void> {
  if (manifest.scorm || location.pathname.includes("/pluginfile.php")) await Promise.race([keepSpare(), patience()]);
}

/** Settles who the student is and where they left off. The page is drawn after it. */
export async function joinLms(): Promise<void> {
  const launched = new URLSearchParams(location.search).has(LAUNCHED);
  if (!launched && !manifest.scorm) return;
  enterLms("");
  lmsState.value = "absent";
  for (const type of ["click", "auxclick"] as const) addEventListener(type, keepLinksHere);
  if (!launched) {
    const lms = connect();
    if (lms) resume(location.origin, lms);
  } else if (parent !== window) {
    const joined = askLauncher().then(({ origin, lms }) => lms && resume(origin, lms));
    await Promise.race([joined, patience()]);
  }
}
