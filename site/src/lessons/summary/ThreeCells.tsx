/** The hand-set RNN, LSTM and GRU, at the same moment of the same sentence. */
import { useSignal } from "@preact/signals";
import { CellDiagram } from "../../figures/stepper/CellDiagram";
import { charactersOf } from "../../figures/stepper/characters";
import { t as gates } from "../../figures/stepper/lab/strings";
import { momentOf } from "../../figures/stepper/moment";
import { Tape } from "../../figures/stepper/Tape";
import { Transport } from "../../figures/stepper/Transport";
import { useCall } from "../../platform/python/hooks";
import { Figure } from "../../platform/ui/Figure";
import { percent } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { mottos, t } from "./strings";

export function ThreeCells() {
  const comparison = useCall("summary.compare", { characters: charactersOf(gates.sample()) });
  const pointing = useSignal<string | null>(null);
  const { data } = comparison;
  const labels = data?.columns[0].walk.labels ?? [];
  const step = Math.min(settings.step.value, labels.length);
  const onStep = (next: number) => {
    settings.step.value = next;
  };
  return (
    <Figure
      title={t.cellsTitle()}
      sources={[comparison]}
      tools={data && <Transport {...{ step, onStep }} steps={labels.length} />}
      class="summary-three"
    >
      {data && (
        <>
          <Tape {...{ labels, step, onStep }} marks={[data.mark]} />
          <div class="summary-cells">
            {data.columns.map(({ walk, left }) => (
              <div key={walk.cell} class="stack">
                <p>
                  <b class={`tone-${walk.cell}`}>{walk.cell.toUpperCase()}</b>{" "}
                  <span class="hint">{mottos[walk.cell]()}</span>
                </p>
                <p class={`summary-left tone-${walk.cell}`}>
                  <span class="hint">{t.left()}</span>
                  <Value value={left[step - 1]} show={percent} testId={`left-${walk.cell}`} />
                  <span class="summary-track">
                    <span class="bar" style={{ "--share": Math.min(left[step - 1] ?? 0, 1) }} />
                  </span>
                </p>
                <CellDiagram moment={momentOf(walk, 0, step)} pointing={pointing} />
              </div>
            ))}
          </div>
        </>
      )}
    </Figure>
  );
}
