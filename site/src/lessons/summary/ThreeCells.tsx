/** The hand-set RNN, LSTM and GRU, at the same moment of the same sentence. */
import { CellDiagram } from "../../figures/stepper/CellDiagram";
import { charactersOf } from "../../figures/stepper/characters";
import { t as gates } from "../../figures/stepper/lab/strings";
import { momentOf } from "../../figures/stepper/moment";
import { Tape } from "../../figures/stepper/Tape";
import { Transport } from "../../figures/stepper/Transport";
import { useCall } from "../../platform/python/hooks";
import { Figure } from "../../platform/ui/Figure";
import { percent } from "../../platform/ui/format";
import { Bar, Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { mottos, t } from "./strings";

export function ThreeCells() {
  const comparison = useCall("summary.compare", { characters: charactersOf(gates.sample()) });
  const { data } = comparison;
  const labels = data?.columns[0].walk.labels ?? [];
  const step = Math.min(settings.step.value, labels.length);
  const onStep = (next: number) => (settings.step.value = next);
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
          <div class="summary-cells columns">
            {data.columns.map(({ walk, left }) => (
              <div key={walk.cell} class="stack">
                <p>
                  <b class={`tone-${walk.cell}`}>{walk.cell.toUpperCase()}</b>{" "}
                  <span class="hint">{mottos[walk.cell]()}</span>
                </p>
                <div class={`tone-${walk.cell}`}>
                  <p class="spread">
                    <span class="hint">{t.left()}</span>
                    <Value value={left[step - 1]} show={percent} testId={`left-${walk.cell}`} />
                  </p>
                  <Bar share={Math.min(left[step - 1] ?? 0, 1)} track />
                </div>
                <CellDiagram moment={momentOf(walk, 0, step)} />
              </div>
            ))}
          </div>
        </>
      )}
    </Figure>
  );
}
