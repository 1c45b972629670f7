import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { RowsPlot } from "./RowsPlot";
import { ScoreCards } from "./ScoreCards";
import { MOST_ROWS, settings } from "./settings";
import { t } from "./strings";
import { WorkTable } from "./WorkTable";

function RowButtons() {
  const rows = settings.rows.value;
  const [, latest] = rows[rows.length - 1];
  const set = (next: typeof rows) => () => {
    settings.rows.value = next;
  };
  return (
    <div class="row">
      <button
        type="button"
        data-testid="add-row"
        disabled={rows.length >= MOST_ROWS}
        onClick={set([...rows, [latest, latest, latest]])}
      >
        {t.addRow()}
      </button>
      <button type="button" disabled={rows.length <= 1} onClick={set(rows.slice(0, -1))}>
        {t.removeRow()}
      </button>
      <button type="button" class="quiet" onClick={set(settings.rows.fallback)}>
        {t.reset()}
      </button>
    </div>
  );
}

export function ScoresLab() {
  const [rows, scale] = [settings.rows.value, Number(settings.scale.value)];
  const work = useCall("metrics.work", { rows, scale });
  const sheet = work.state === "failed" ? undefined : work.data;
  return (
    <Figure
      title={t.scoresTitle()}
      sources={[work]}
      tools={<Control setting={settings.scale} bare />}
      class="metrics-lab"
    >
      <div class="metrics-body">
        <RowsPlot rows={rows} scale={scale} />
        <div class="stack">
          <WorkTable rows={rows} scale={scale} worked={sheet?.rows ?? []} />
          {!isHidden("rows") && <RowButtons />}
          {!isHidden("rows") && <p class="hint">{t.dragHint()}</p>}
        </div>
      </div>
      {sheet && <ScoreCards sheet={sheet} />}
    </Figure>
  );
}
