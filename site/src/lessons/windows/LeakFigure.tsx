import type { WindowSplits } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Legend } from "../../platform/ui/Legend";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { useWidth } from "../../platform/ui/useWidth";
import { Stat } from "../../platform/ui/Value";
import { LAST_SEED, settings } from "./settings";
import { t } from "./strings";

const [HEAD, LINE] = [24, 14];
const ROOM_FOR_A_NUMBER = 21;

/** A line for each sample, beneath the values that it holds. */
function Staircase({ data, kind }: { data: WindowSplits; kind: "by_time" | "shuffled" }) {
  const { values, window, horizon, samples } = data;
  const { test, leaked } = data[kind];
  const [box, width] = useWidth();
  const column = width / values.length;
  const x = (row: number) => (row + 0.5) * column;
  const height = HEAD + samples * LINE + 4;
  const labelOf = (sample: number) => sample + window - 1 + horizon;
  const verdict = leaked.length ? t.leakList({ values: leaked.map((row) => values[row]).join(", ") }) : t.noLeak();
  return (
    <div class="stack windows-split" data-watch={kind === "shuffled" || undefined}>
      <div class="spread windows-split-head">
        <p class="figure-title">{t[kind]()}</p>
        <Stat
          label={t.leakCount({ total: test.length })}
          value={leaked.length}
          show={brief}
          tone={leaked.length ? "error" : "good"}
          testId={`leaked-${kind}`}
        />
      </div>
      <div class="plot" ref={box}>
        <svg width={width} height={height} role="img" aria-label={`${t[kind]()}. ${verdict}`}>
          {leaked.map((row) => (
            <rect key={row} class="windows-leak" x={x(row - 0.47)} width={column * 0.94} height={height} rx={4} />
          ))}
          {column >= ROOM_FOR_A_NUMBER &&
            values.map((value, row) => (
              <text key={row} x={x(row)} y={15} class={leaked.includes(row) ? "plot-label tone-error" : ""}>
                {value}
              </text>
            ))}
          {Array.from({ length: samples }, (_, sample) => {
            const tested = test.includes(sample);
            const exposed = tested ? [] : leaked.filter((row) => row >= sample && row < sample + window);
            return (
              <g
                key={sample}
                class={tested ? "windows-test" : "windows-train"}
                transform={`translate(0 ${HEAD + (sample + 0.5) * LINE})`}
              >
                <line x1={x(sample + window - 0.55)} x2={x(labelOf(sample))} />
                <rect x={x(sample - 0.45)} y={-5} width={(window - 0.1) * column} height={10} rx={3} />
                <circle cx={x(labelOf(sample))} r={4.5} />
                {exposed.map((row) => (
                  <path key={row} class="windows-cross" d={`M${x(row) - 3.5} -3.5l7 7m0 -7l-7 7`} />
                ))}
              </g>
            );
          })}
        </svg>
      </div>
      <p>{verdict}</p>
      <ChartTable
        caption={t[kind]()}
        head={[t.sample(), t.part(), t.input(), t.label(), t.leak()]}
        count={samples}
        row={(sample) => [
          sample + 1,
          test.includes(sample) ? t.test() : t.train(),
          values.slice(sample, sample + window).join(", "),
          values[labelOf(sample)],
          leaked.includes(labelOf(sample)) ? t.yes() : "–",
        ]}
      />
    </div>
  );
}

export function LeakFigure() {
  const { window, horizon, seed } = settings;
  const splits = useCall("windows.splits", { window: window.value, horizon: horizon.value, seed: seed.value });
  const reshuffle = () => (seed.value = (seed.value % LAST_SEED) + 1);
  const legend = [
    { label: t.trainSample(), tone: "edge", swatch: <rect class="windows-train" width={26} height={10} rx={3} /> },
    { label: t.testSample(), tone: "i", swatch: <rect class="windows-test" width={26} height={10} rx={3} /> },
    { label: t.leak(), tone: "error", swatch: <path d="M14 1l8 8m0 -8l-8 8" /> },
  ];
  return (
    <Figure title={t.leakTitle()} sources={[splits]}>
      <div class="controls">
        <Button label={t.reshuffle()} class="primary" testId="reshuffle" changes="seed" onClick={reshuffle} />
        <Control setting={window} />
        <Control setting={horizon} />
        <Legend entries={legend} />
      </div>
      {splits.data && (
        <>
          <div class="columns">
            <Staircase data={splits.data} kind="by_time" />
            <Staircase data={splits.data} kind="shuffled" />
          </div>
          <div>
            <p class="hint">{t.leakHint()}</p>
            <SampleCredit name="airline" credit={splits.data.credit} />
          </div>
        </>
      )}
    </Figure>
  );
}
