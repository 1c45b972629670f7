import { stored } from "../../platform/state/storage";

export type Student = { name: string; number: string };
export const LONGEST_NAME = 40;

/** The name and 학번 that the notebook is handed in under. */
export const student = stored<Student>("student", { name: "", number: "" });
