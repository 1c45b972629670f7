/** Removing something, and bringing it back. The offers last until the page is reloaded. */
import { signal } from "@preact/signals";
import { owner } from "../platform/state/storage";
import { Button } from "../platform/ui/Button";
import { reports } from "./report/kept";
import { t } from "./strings";
import type { Workspace } from "./workspace";

/** The newest is last. Another notebook must not get them. */
const removed = signal<{ name: string; undo(): void; work: Workspace; owner: string }[]>([]);

type Props = { work: Workspace; id: string; name: string; label?: string; disabled?: boolean; testId: string };

/** Without a label it is a cross. */
export function RemoveButton({ work, id, name, label, disabled, testId }: Props) {
  function onClick() {
    removed.value = [...removed.value, { name, undo: work.remove(id), work, owner: owner.value }];
    // A draft that nobody chose must not go on quoting what was removed.
    const about = reports.items.get(work.options.name)?.about;
    const left = [...work.runs.value, ...work.comparisons.value].map((made) => made.id);
    if (about?.chosen === false && [...about.runs, ...about.comparisons].some((one) => !left.includes(one))) {
      reports.remove(work.options.name);
    }
  }
  const look = label ? { label } : { label: t.removeNamed({ name }), bare: true, class: "quiet", children: "×" };
  return <Button {...{ ...look, testId, disabled, onClick }} />;
}

export function Undo({ work }: { work: Workspace }) {
  const offer = removed.value.findLast((one) => one.work === work && one.owner === owner.value);
  if (!offer) return null;
  function onClick() {
    removed.value = removed.value.filter((one) => one !== offer);
    offer?.undo();
  }
  return <Button label={t.undo({ name: offer.name })} class="bench-back" testId="undo" onClick={onClick} />;
}
