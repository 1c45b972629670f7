import { stored } from "../../platform/state/storage";

export const LONGEST_NAME = 40;

/** The name and 학번 that the notebook is handed in under. */
export const student = stored("student", { name: "", number: "" });
