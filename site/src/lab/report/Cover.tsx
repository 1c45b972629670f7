/** Whose report it is. The name and number are the notebook's own. */

import { TextField } from "../../platform/ui/inputs";
import { LONGEST_NAME, student } from "../../student/notebook/student";
import { t } from "./strings";

export const ownName = (): string => [student.value.number, student.value.name].filter(Boolean).join(" ");

export function Cover({ onChange }: { onChange?(): void }) {
  const field = (name: "name" | "number", label: string) => (
    <TextField
      name={`student-${name}`}
      label={label}
      value={student.value[name]}
      limit={LONGEST_NAME}
      accept={(text) => text.length <= LONGEST_NAME}
      onChange={(text) => {
        student.value = { ...student.value, [name]: text };
        onChange?.();
      }}
    />
  );
  return (
    <div class="bench-cover">
      {field("number", t.studentNumber())}
      {field("name", t.studentName())}
    </div>
  );
}
