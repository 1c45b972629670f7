/**
 * A report's copy in the notebook holds only figures and facts. The student's words and name are filled in when it is
 * shown: here, and for a hand-in in py/gatelab/course/report/kept.py.
 */
import * as v from "valibot";
import type { Report, WrittenBlock } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { shelf } from "../../platform/state/shelf";
import { student } from "../../student/notebook/student";

const isIds = v.array(v.string());
const isReport = v.object({
  byline: v.string(),
  sections: v.array(v.object({ blocks: v.array(v.object({})) })),
  about: v.optional(v.object({ runs: isIds, comparisons: isIds })),
});

/** By lab. The words of `report/NAME` are the entry `NAME-notes`. */
export const reports = shelf<Report>("report", 1, { check: isReport });

export function keepReport(lab: string, report: Report): void {
  if (reports.loaded && JSON.stringify(report) !== JSON.stringify(reports.items.get(lab))) reports.put(lab, report);
}

export function filled(report: Report, notes: Record<string, string>): Report {
  function fill(block: WrittenBlock): WrittenBlock {
    const [text, first] = [notes[block.name] ?? block.text, block.first?.trim()];
    if (first === undefined || !(first || text.trim()))
      return { ...block, text, remark: text === block.text ? block.remark : undefined };
    const when = !first ? "after" : first === text.trim() ? "before" : "changed";
    return { ...block, text, remark: wordCode(`workbench.predicted_${when}`, { first }) };
  }
  const name = [student.value.number, student.value.name].filter(Boolean).join(" ") || notes.author;
  return {
    ...report,
    byline: name ? `${name} · ${report.byline.split(" · ").at(-1)}` : report.byline,
    sections: report.sections.map(({ heading, blocks }) => ({
      heading,
      blocks: blocks.map((block) => (block.kind === "written" ? fill(block) : block)),
    })),
  };
}
