/** The ways that a report leaves the page. */
import type { Report } from "../../generated/labs";
import { loadLazy } from "../../platform/python/parts";
import { download } from "../../platform/ui/download";
import { fileName } from "../../platform/ui/exports";
import { picturesOf, reportElement } from "./ReportView";

const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

const nameOf = ({ title, byline }: Report, extension: string) => fileName(`${title} ${byline}`, extension);

export async function saveWord(report: Report): Promise<void> {
  const [{ wordFile }, pictures] = await Promise.all([
    loadLazy<typeof import("./word.lazy")>("word"),
    picturesOf(report),
  ]);
  download(nameOf(report, "docx"), await wordFile(report, pictures), WORD);
}

export async function saveHtml(report: Report): Promise<void> {
  const page = document.implementation.createHTMLDocument(report.title);
  page.documentElement.lang = report.language;
  page.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.body.append(await reportElement(report));
  download(nameOf(report, "html"), `<!doctype html>${page.documentElement.outerHTML}`, "text/html");
}

/** While the report lies in the body, report.css prints it and nothing else. */
export async function printReport(report: Report): Promise<void> {
  document.querySelector("body > .report")?.remove();
  const sheet = document.body.appendChild(await reportElement(report));
  await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
