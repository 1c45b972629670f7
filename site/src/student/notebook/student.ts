import { stored } from "../../platform/state/storage";

export type Student = { name: string; number: string };

export const LONGEST_NAME = 40;
/** The name and 학번 on the notebook's cover. */
export const student = stored<Student>("student", { name: "", number: "" });

export const plainName = (name: string): string => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** A name or a number that either leaves blank tells nothing. */
export const differ = (a: Student, b: Student): boolean =>
  (["name", "number"] as const).some((key) => a[key] && b[key] && plainName(a[key]) !== plainName(b[key]));
