/** The student's code, a sheet for each exercise and each page of the scratch pad. It never goes into the URL. */
import { useCall } from "../../python/hooks";
import { stored } from "../../state/storage";
import { language } from "../../state/words";
import { exerciseNames, padNames } from "./strings";

export type ExerciseName = keyof typeof exerciseNames;
export type SheetName = ExerciseName | keyof typeof padNames;

type Saved = {
  /** Null while the sheet is as it started, so that its comments follow the language. */
  code: string | null;
  /** What restoring the original replaced. */
  setAside: string | null;
  solved: boolean;
};

const UNTOUCHED: Saved = { code: null, setAside: null, solved: false };
// One entry each, so that two tabs at work on different sheets do not overwrite each other.
const saved = Object.fromEntries(
  Object.keys({ ...exerciseNames, ...padNames }).map((name) => [name, stored(`code.${name}`, UNTOUCHED)]),
);

export const isSolved = (name: ExerciseName): boolean => saved[name].value.solved;

export function useSheet(name: SheetName) {
  const source = useCall("code.sheets", { language: language.value });
  const slot = saved[name];
  const update = (change: Partial<Saved>) => {
    slot.value = { ...slot.value, ...change };
  };
  const given = source.data?.sheets[name];
  const sheet = given && {
    ...given,
    name,
    longest: source.data?.longest ?? 0,
    /** Read afresh each time: a key can run the code before the page has redrawn. */
    get code() {
      return slot.value.code ?? given.starter;
    },
    edited: slot.value.code !== null,
    canUndo: slot.value.setAside !== null,
    write: (code: string) => update({ code: code === given.starter ? null : code }),
    restore: () => update({ code: null, setAside: slot.value.code }),
    // An exchange, so that what was typed since the restore is not lost either.
    undoRestore: () => update({ code: slot.value.setAside, setAside: slot.value.code }),
    markSolved: (solved: boolean) => update({ solved }),
  };
  return { source, sheet };
}

export type Sheet = NonNullable<ReturnType<typeof useSheet>["sheet"]>;
