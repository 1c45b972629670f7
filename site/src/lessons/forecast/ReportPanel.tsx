import { Cover } from "../../lab/report/Cover";
import { ReportDesk } from "../../lab/report/ReportDesk";
import { runTitle } from "./describe";
import { report, reported } from "./report";
import { t } from "./strings";
import { viewOf, write } from "./workspace";

export function ReportPanel() {
  const run = reported.value;
  return (
    <ReportDesk report={report.value} onWrite={(name, text) => write({ [name]: text })}>
      <p class="hint">{run && viewOf(run) ? t.reportOfRun({ run: runTitle(run) }) : t.reportOfNoRun()}</p>
      <Cover onChange={() => write({ author: "" })} />
    </ReportDesk>
  );
}
