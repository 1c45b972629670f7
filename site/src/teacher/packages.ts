/** The files that carry an assignment. All are made in the browser, from the site that is open. */

import { python } from "../platform/python/client";
import { singleFile, siteFiles } from "../platform/python/copies";
import { loadPart } from "../platform/python/parts";
import { formatAddress } from "../platform/state/address";
import { language } from "../platform/state/words";
import { download } from "../platform/ui/download";
import type { Lesson } from "../student/lesson";
import { ASSIGNED } from "../student/lms/assignment";
import { publicAddress } from "./PublicAddress";
import { t } from "./strings";

const routesOf = (chosen: Lesson[]) => chosen.map(({ route }) => route);
const numbersOf = (chosen: Lesson[], joint: string) => chosen.map(({ number }) => number).join(joint);
const firstLesson = ([{ route }]: Lesson[]) =>
  formatAddress({ route, query: language.value === "en" ? { lang: "en" } : {} });

export const titleOf = (chosen: Lesson[]): string => t.packageTitle({ lessons: numbersOf(chosen, ", ") });
/** What follows the site's address in the assignment's link. */
export const fragmentOf = (chosen: Lesson[]): string => `?${ASSIGNED}=${routesOf(chosen)}${firstLesson(chosen)}`;

function downloadZip(name: string, base64: string): void {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  download(name, bytes, "application/zip");
}

export async function saveUsbFile(chosen: Lesson[]): Promise<void> {
  download(`gatelab-${numbersOf(chosen, "-")}.html`, await singleFile({ lessons: routesOf(chosen) }), "text/html");
}

export async function saveFullPackage(chosen: Lesson[]): Promise<void> {
  const files = await siteFiles({ lessons: routesOf(chosen), scorm: true });
  const zip = await python.call("teacher.packages.full", { files, title: titleOf(chosen) });
  downloadZip(`gatelab-scorm-${numbersOf(chosen, "-")}.zip`, zip);
}

export async function saveTinyPackage(chosen: Lesson[]): Promise<void> {
  const zip = await python.call("teacher.packages.tiny", {
    address: publicAddress(),
    fragment: firstLesson(chosen),
    lessons: routesOf(chosen),
    title: titleOf(chosen),
    script: `(${await loadPart("launcher")[0]})();`,
  });
  downloadZip(`gatelab-tiny-${numbersOf(chosen, "-")}.zip`, zip);
}
