import { useSignal } from "@preact/signals";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { replace } from "../../platform/ui/SetAside";
import { RowsPlot } from "./RowsPlot";
import { ScoreCards } from "./ScoreCards";
import { MOST_ROWS, type Row, settings } from "./settings";
import { t } from "./strings";
import { WorkTable } from "./WorkTable";

function RowButtons() {
  const rows = settings.rows.value;
  const [, latest] = rows[rows.length - 1];
  const removed = useSignal<Row[]>([]);
  const [restorable, ...earlier] = removed.value;
  const add = () => {
    settings.rows.value = [...rows, restorable ?? [latest, latest, latest]];
    removed.value = earlier;
  };
  const remove = () => {
    removed.value = [...rows.slice(-1), ...removed.value];
    settings.rows.value = rows.slice(0, -1);
  };
  const reset = () => {
    removed.value = [];
    replace(settings, { rows: null });
  };
  return (
    <>
      <div class="row">
        <Button
          label={restorable ? t.restoreRow() : t.addRow()}
          testId="add-row"
          disabled={rows.length >= MOST_ROWS}
          onClick={add}
        />
        <Button label={t.removeRow()} disabled={rows.length <= 1} onClick={remove} />
        <Button label={t.reset()} class="quiet" onClick={reset} />
      </div>
      <p class="hint">{t.dragHint()}</p>
    </>
  );
}

export function ScoresLab() {
  const [rows, scale] = [settings.rows.value, Number(settings.scale.value)];
  const work = useCall("metrics.work", { rows, scale });
  const sheet = work.state === "failed" ? undefined : work.data;
  const tools = <Control setting={settings.scale} bare />;
  return (
    <Figure title={t.scoresTitle()} sources={[work]} tools={tools} class="metrics-lab">
      <div class="metrics-body">
        <RowsPlot rows={rows} scale={scale} />
        <div class="stack">
          <WorkTable rows={rows} scale={scale} worked={sheet?.rows ?? []} />
          {!isHidden("rows") && <RowButtons />}
        </div>
      </div>
      {sheet && <ScoreCards sheet={sheet} />}
    </Figure>
  );
}
