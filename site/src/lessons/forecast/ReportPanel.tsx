import { LONGEST_NAME, student } from "../../notebook/student";
import { ReportDesk } from "../../report/ReportDesk";
import { TextField } from "../../ui/inputs";
import { runTitle } from "./describe";
import { report, reported } from "./report";
import { t } from "./strings";
import { viewOf, write } from "./workspace";

function CoverField({ name, label }: { name: "name" | "number"; label: string }) {
  return (
    <TextField
      name={`student-${name}`}
      label={label}
      value={student.value[name]}
      limit={LONGEST_NAME}
      accept={(text) => text.length <= LONGEST_NAME}
      onChange={(text) => {
        student.value = { ...student.value, [name]: text };
        write({ author: "" });
      }}
    />
  );
}

export function ReportPanel() {
  const run = reported.value;
  return (
    <ReportDesk report={report.value} onWrite={(name, text) => write({ [name]: text })}>
      <p class="hint">{run && viewOf(run) ? t.reportOfRun({ run: runTitle(run) }) : t.reportOfNoRun()}</p>
      <div class="bench-cover">
        <CoverField name="number" label={t.studentNumber()} />
        <CoverField name="name" label={t.studentName()} />
      </div>
    </ReportDesk>
  );
}
