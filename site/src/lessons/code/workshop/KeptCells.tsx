/** The notebook's own cells. A run, model or report holds its own copy of a cell, so deleting one changes none of them. */

import { useSignal } from "@preact/signals";
import { keepCell, type OwnCell, ownCells } from "../../../lab/cells";
import { Button } from "../../../platform/ui/Button";
import { Fold } from "../../../platform/ui/Fold";
import { t } from "./strings";

export function KeptCells({ onOpen }: { onOpen(code: string): void }) {
  const removed = useSignal<[string, OwnCell][]>([]);
  const last = removed.value.at(-1);
  function remove(key: string, cell: OwnCell) {
    removed.value = [...removed.value, [key, cell]];
    ownCells.remove(key);
  }
  function undo() {
    if (last) keepCell(last[1]);
    removed.value = removed.value.slice(0, -1);
  }
  if (ownCells.items.size === 0 && !last) return null;
  return (
    <Fold summary={t.kept({ count: ownCells.items.size })}>
      <ul class="plain-list workshop-kept" data-testid="kept-cells">
        {[...ownCells.items].map(([key, cell]) => (
          <li key={key} class="row">
            <code>{key}</code>
            <Button label={t.open()} class="quiet" onClick={() => onOpen(cell.code)} />
            <Button label={t.remove()} class="quiet" onClick={() => remove(key, cell)} />
          </li>
        ))}
      </ul>
      {last && <Button label={t.undo({ name: last[0] })} testId="undo" onClick={undo} />}
    </Fold>
  );
}
