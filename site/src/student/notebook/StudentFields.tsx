import { TextField } from "../../platform/ui/inputs";
import { t } from "./strings";
import { LONGEST_NAME, student } from "./student";

/** The name and number that the notebook and its reports carry. */
export function StudentFields() {
  return (
    <div class="row student-fields">
      {(["number", "name"] as const).map((field) => (
        <TextField
          key={field}
          name={`student-${field}`}
          label={t[field]()}
          value={student.value[field]}
          onChange={(text) => (student.value = { ...student.value, [field]: text })}
          limit={LONGEST_NAME}
        />
      ))}
    </div>
  );
}
