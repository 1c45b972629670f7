/** What is typed in a box, right or wrong, and what a figure does while one of its boxes holds an error. */
import { type Signal, signal, useSignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

/** Counts the presses of a figure's buttons, such as Reset. Each returns its bad boxes to the values in use. */
export const Presses = createContext<Signal<number>>(signal(0));

/** Brings a box that holds an error into view, and says whether there was one. */
export function pointAtBadBox(within: Element | null): boolean {
  const box = within?.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (!box) return false;
  for (let fold = box.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  box.focus();
  return true;
}

type Box<T> = {
  value: T;
  onChange(value: T): void;
  read(text: string): T | undefined;
  /** The start of a number is another number, so an error withdraws all that this edit had passed on. */
  whole?: boolean;
};

/** The text stays in the box until the value changes from elsewhere. */
export function useDraft<T>({ value, onChange, read, whole }: Box<T>) {
  const draft = useSignal<string | null>(null);
  const edit = useRef<{ before: T; passed: T } | null>(null);
  const text = draft.value ?? String(value);
  const invalid = draft.value !== null && read(text) === undefined;
  const end = () => {
    draft.value = null;
    edit.current = null;
  };
  useLayoutEffect(() => {
    if (value !== edit.current?.passed) end();
  }, [value]);
  useLayoutEffect(() => {
    if (invalid) end();
  }, [useContext(Presses).value]);

  return {
    value: text,
    "aria-invalid": invalid,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      const before = edit.current ? edit.current.before : value;
      const passed = read(currentTarget.value) ?? (whole ? before : value);
      edit.current = { before, passed };
      draft.value = currentTarget.value;
      if (passed !== value) onChange(passed);
    },
    onBlur() {
      if (edit.current) edit.current.before = value;
    },
  };
}
