import { python } from "../python/client";
import { loadPart } from "../python/parts";
import { formatAddress } from "../state/address";
import { language } from "../state/words";
import { download } from "../ui/download";

/** Downloads a SCORM package of a few kilobytes that frames these lessons of the site at `publicUrl`. */
export async function downloadTinyPackage(publicUrl: string, routes: string[], title: string): Promise<void> {
  const start = formatAddress({ route: routes[0], query: language.value === "en" ? { lang: "en" } : {} });
  const script = `(${await loadPart("launcher")[0]})();`;
  const zip = await python.call("package.tiny", { site: publicUrl + start, lessons: routes, title, script });
  download(
    `gatelab-${routes.length > 4 ? "lessons" : routes.join("-")}-scorm.zip`,
    new Uint8Array(zip),
    "application/zip",
  );
}
