/** The student's code, a sheet for each exercise and each page of the scratch pad. It never goes into the URL. */
import * as v from "valibot";
import { useCall } from "../../platform/python/hooks";
import { stored } from "../../platform/state/storage";
import { language } from "../../platform/state/words";
import { exerciseNames, padNames } from "./strings";

export type ExerciseName = keyof typeof exerciseNames;
export type SheetName = ExerciseName | keyof typeof padNames | "workshop";

type Saved = {
  /** Null while the sheet is as it started, so that its comments follow the language. */
  code: string | null;
  /** What restoring and bringing back have replaced, the next to come back first. */
  setAside: string[];
  /** A pass stays, whatever is tried afterwards. */
  solved: boolean;
  /** The code that last passed. */
  passed: string | null;
};

const UNTOUCHED: Saved = { code: null, setAside: [], solved: false, passed: null };
const isSaved = v.object({
  code: v.nullable(v.string()),
  setAside: v.array(v.string()),
  solved: v.boolean(),
  passed: v.nullable(v.string()),
});

/** Version 1 set one code aside, and kept no copy of a pass. */
function fromVersion1(old: unknown) {
  const { code, setAside, solved } = old as Omit<Saved, "setAside"> & { setAside: string | null };
  return { code, setAside: setAside === null ? [] : [setAside], solved, passed: null };
}

function withCode(sheet: Saved, code: string | null, others: (string | null)[]): Saved {
  const setAside = [...new Set(others)].filter((other): other is string => other !== null && other !== code);
  return { ...sheet, code, setAside };
}

// One entry each, so that two tabs at work on different sheets do not overwrite each other.
const saved = Object.fromEntries(
  [...Object.keys({ ...exerciseNames, ...padNames }), "workshop"].map((name) => [
    name,
    stored(`code.${name}`, UNTOUCHED, { check: isSaved, upgrades: [fromVersion1] }),
  ]),
);

export const isSolved = (name: ExerciseName): boolean => saved[name].value.solved;

export function useSheet(name: SheetName) {
  const source = useCall("code.sheets", { language: language.value });
  const slot = saved[name];
  const update = (change: Partial<Saved>) => {
    slot.value = { ...slot.value, ...change };
  };
  const replace = (code: string | null) =>
    update(withCode(slot.value, code, [slot.value.code, ...slot.value.setAside]));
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
    setAside: slot.value.setAside.length,
    leftPass: slot.value.passed !== null && slot.value.passed !== slot.value.code,
    write: (code: string) => update({ code: code === given.starter ? null : code }),
    /** What was there is set aside. */
    replace,
    restore: () => replace(null),
    backToPass: () => replace(slot.value.passed),
    // They come back in turn, and what is on the sheet joins the end of the queue.
    undoRestore: () => update(withCode(slot.value, slot.value.setAside[0], [...slot.value.setAside, slot.value.code])),
    markSolved: (passed: string) => update({ solved: true, passed }),
  };
  return { source, sheet };
}

export type Sheet = NonNullable<ReturnType<typeof useSheet>["sheet"]>;
