import { Button } from "../platform/ui/Button";
import { t } from "./strings";

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <Button label="×" class="quiet" aria-label={t.remove({ name })} title={t.remove({ name })} onClick={onClick} />
  );
}
