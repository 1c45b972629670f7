/** The files that carry an assignment. All are made in the browser, from the site that is open. */
import { computed } from "@preact/signals";
import type { Assignment } from "../../generated/labs";
import { fromBase64 } from "../../platform/base64";
import { python } from "../../platform/python/client";
import { singleFile, siteFiles } from "../../platform/python/copies";
import { loadPart } from "../../platform/python/parts";
import { formatAddress } from "../../platform/state/address";
import { language } from "../../platform/state/words";
import { download } from "../../platform/ui/download";
import { inCourseOrder } from "../../student/assignment/current";
import { isBare } from "../../student/assignment/format";
import { publicAddress } from "../PublicAddress";
import { data, draft, fileNameOf, searchOf, titleOf } from "./draft";

/** The draft as students get it. */
export const outgoing = computed<Assignment>(() => ({
  ...draft.value,
  title: draft.value.id ? titleOf(draft.value) : draft.value.title,
  lessons: inCourseOrder(draft.value.lessons),
  questions: draft.value.questions.filter(({ ask }) => ask.trim()),
}));

/** What follows the site's address in the assignment's link. `packed` is Python's, and blank for lessons alone. */
export function fragmentOf(packed: string, lessons = outgoing.value.lessons): string {
  const route = isBare(outgoing.value) ? outgoing.value.lessons[0] : "assignment";
  return searchOf(lessons, packed) + formatAddress({ route, query: language.value === "en" ? { lang: "en" } : {} });
}

const carrying = () => ({ lessons: outgoing.value.lessons, assignment: { set: outgoing.value, data: data.value } });

function downloadZip(kind: string, base64: string): void {
  download(`${fileNameOf(draft.value)}-${kind}.zip`, fromBase64(base64), "application/zip");
}

export async function saveUsbFile(): Promise<void> {
  download(`${fileNameOf(draft.value)}.html`, await singleFile(carrying()), "text/html");
}

export async function saveFullPackage(): Promise<void> {
  const files = await siteFiles({ ...carrying(), scorm: true });
  downloadZip("scorm", await python.call("teacher.packages.full", { files, title: titleOf(draft.value) }));
}

export async function saveTinyPackage(packed: string): Promise<void> {
  const zip = await python.call("teacher.packages.tiny", {
    address: publicAddress(),
    fragment: fragmentOf(packed, []),
    lessons: outgoing.value.lessons,
    title: titleOf(draft.value),
    script: `(${await loadPart("launcher")[0]})();`,
  });
  downloadZip("tiny", zip);
}
