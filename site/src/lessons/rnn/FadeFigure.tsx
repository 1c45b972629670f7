/** Two reviews that differ in one word, and the gap between the two hidden states. */
import { reviewLanes, rowName, signed, wordAt } from "../../figures/unrolled/review";
import { type Layout, Sheet } from "../../figures/unrolled/Sheet";
import { Word } from "../../figures/unrolled/Word";
import type { Fading } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { Legend } from "../../platform/ui/Legend";
import { Stat } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";
import "./rnn.css";

type Drawing = { run: Fading; layout: Layout<"word" | "h" | "gap"> };

const readings = ({ x, mark, h, swapped }: Fading) => [
  { label: t.readWith({ word: wordAt(mark, x[mark]) }), tone: "c", values: h },
  { label: t.readWith({ word: wordAt(mark, -x[mark]) }), tone: "f", values: swapped, dash: [6, 4] },
];

function Curves({ run, layout: { at, along, lanes, upright } }: Drawing) {
  const point = (h: number, step: number) => at(along(step), lanes.h + h * (upright ? 72 : -70));
  return (
    <>
      {[-1, 0, 1].map((tick) => {
        const [[x1, y1], [x2, y2]] = [point(tick, -0.25), point(tick, run.x.length - 0.75)];
        return (
          <g key={tick} class="plot-grid">
            <line {...{ x1, y1, x2, y2 }} class={tick === 0 ? "plot-zero" : undefined} />
            <text class="net-caption" x={x1 + (upright ? 4 : -8)} y={y1 + (upright ? -5 : 5)}>
              {signed(tick)}
            </text>
          </g>
        );
      })}
      <polygon class="rnn-gap" points={[...run.h.map(point), ...run.swapped.map(point).reverse()].join(" ")} />
      {readings(run)
        .reverse()
        .map(({ tone, values, dash }) => (
          <g key={tone} class={`tone-${tone}`} stroke-width="3">
            <polyline class="plot-line" points={values.map(point).join(" ")} stroke-dasharray={dash?.join(" ")} />
            {values.map(point).map(([x, y], index) => (
              <circle key={index} cx={x} cy={y} r="4.5" />
            ))}
          </g>
        ))}
    </>
  );
}

function Step({ run, layout, index }: Drawing & { index: number }) {
  const [score, starred] = [run.x[index], index === run.mark];
  const word = wordAt(index, score);
  const follow = { label: t.follow({ word }), pressed: starred, run: () => (settings.mark.value = index) };
  const action = score === 0 || isHidden("mark") ? undefined : follow;
  return (
    <>
      <Word {...{ layout, word, starred, action }} number={signed(score)} />
      <text class="net-value tone-warning" transform={`translate(${layout.at(0, layout.lanes.gap)})`} y="5">
        {index >= run.mark && fixed(run.gap[index])}
      </text>
    </>
  );
}

export function FadeFigure() {
  const answer = useCall("rnn.fade", { U: settings.carry.value, mark: settings.mark.value });
  const run = answer.data;
  const gap = { wide: 246, upright: 302, name: t.gap(), meaning: t.trace(), tone: "warning" };
  const sheet = { label: t.fadeTitle(), lanes: { ...reviewLanes(188, 148), gap }, depth: 272, uprightPitch: 52 };
  return (
    <Figure title={t.fadeTitle()} sources={[answer]} class="sheet-lab rnn-fade">
      {run && (
        <>
          <div class="spread">
            <Control setting={settings.carry} tone="c" show={tenths} />
            <Legend entries={readings(run)} />
            <Stat label={t.left()} value={run.gap.at(-1)} tone="warning" testId="left" />
          </div>
          <Sheet {...sheet} steps={run.x.length} behind={(layout) => <Curves run={run} layout={layout} />}>
            {(layout, index) => <Step {...{ run, layout, index }} />}
          </Sheet>
          <ChartTable
            caption={t.fadeTitle()}
            head={[t.step(), ...readings(run).map(({ label }) => label), t.gap()]}
            count={run.x.length}
            row={(at) => [rowName(run.x, at), ...[run.h, run.swapped, run.gap].map((row) => fixed(row[at], 3))]}
          />
        </>
      )}
    </Figure>
  );
}
