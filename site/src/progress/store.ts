/** The student's one progress record. It is kept in its text form, so whatever is read back has been checked. */
import { computed } from "@preact/signals";
import { owner, type Stored, stored } from "../state/storage";
import { blankRecord, formatRecord, isFinished, type Mark, type ProgressRecord, parseRecord, UNTRIED } from "./record";

export { blankRecord, formatRecord, mergeRecords, type ProgressRecord, parseRecord, standing } from "./record";

const text = stored("progress", "");
// Each owner who has nothing yet gets a seed of their own.
const blank = computed(() => {
  void owner.value;
  return blankRecord();
});
const current = computed(() => {
  const record = parseRecord(String(text.value));
  return typeof record === "string" ? blank.value : record;
});

/** Reading it subscribes, as with a signal; assigning replaces the record and saves it. */
export const progress: Stored<ProgressRecord> = {
  get value() {
    return current.value;
  },
  set value(record) {
    text.value = formatRecord(record);
  },
};

function update(change: Partial<ProgressRecord>): void {
  progress.value = { ...current.peek(), ...change };
}

export const visit = (route: string): void => update({ last: route });
export const setMark = (id: string, mark: Mark): void => update({ marks: { ...current.peek().marks, [id]: mark } });

/** Notes which questions a lesson has, so that its score can be summed without Python. */
export function enrol(route: string, ids: string[]): void {
  // An unfinished question that a later release withdrew would keep the lesson incomplete for ever.
  const kept = Object.entries(current.peek().marks).filter(
    ([id, mark]) => !id.startsWith(`${route}.`) || ids.includes(id) || isFinished(mark),
  );
  update({ marks: Object.fromEntries([...ids.map((id) => [id, UNTRIED]), ...kept]) });
}
