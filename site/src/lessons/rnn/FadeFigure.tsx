/** Two reviews that differ in one word, and the gap between the two hidden states. */

import { reviewLanes, signed, wordAt } from "../../figures/unrolled/review";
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
import { linear } from "../../platform/ui/plot";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const DASH = [6, 4];

function Curves({ run, layout }: { run: Fading; layout: Layout<"word" | "h" | "gap"> }) {
  const { at, along, lanes, upright, pitch } = layout;
  const across = upright ? linear(-1, 1, lanes.h - 72, lanes.h + 72) : linear(-1, 1, lanes.h + 70, lanes.h - 70);
  const points = (values: number[]) => values.map((value, index) => at(along(index), across(value)));
  const [usual, swapped] = [points(run.h), points(run.swapped)];
  const last = along(run.x.length - 1);
  return (
    <>
      <g class="plot-grid">
        {[-1, 0, 1].map((tick) => {
          const [[x1, y1], [x2, y2]] = [at(along(0) - pitch / 4, across(tick)), at(last + pitch / 4, across(tick))];
          return (
            <g key={tick}>
              <line {...{ x1, y1, x2, y2 }} class={tick === 0 ? "plot-zero" : undefined} />
              <text class="net-caption" x={x1 + (upright ? 4 : -8)} y={y1 + (upright ? -5 : 5)}>
                {signed(tick)}
              </text>
            </g>
          );
        })}
      </g>
      <polygon class="rnn-gap" points={[...usual, ...[...swapped].reverse()].join(" ")} />
      {[swapped, usual].map((curve) => (
        <g key={curve === usual} class={curve === usual ? "rnn-curve tone-c" : "rnn-curve tone-f"}>
          <polyline points={curve.join(" ")} stroke-dasharray={curve === usual ? undefined : DASH.join(" ")} />
          {curve.map(([x, y], index) => (
            <circle key={index} cx={x} cy={y} r="4.5" />
          ))}
        </g>
      ))}
      {run.x.map((score, index) => {
        const [word, starred] = [wordAt(index, score), index === run.mark];
        const [x, y] = at(along(index), lanes.gap);
        const follow = {
          label: t.follow({ word }),
          pressed: starred,
          run: () => {
            settings.mark.value = index;
          },
        };
        return (
          <g key={index}>
            <Word
              {...{ layout, word, starred }}
              along={along(index)}
              number={signed(score)}
              action={score === 0 || isHidden("mark") ? undefined : follow}
            />
            <text class="net-value tone-warning" x={x} y={y + 5}>
              {index >= run.mark && fixed(run.gap[index])}
            </text>
          </g>
        );
      })}
    </>
  );
}

export function FadeFigure() {
  const answer = useCall("rnn.fade", { U: settings.carry.value, mark: settings.mark.value });
  const run = answer.data;
  const { word, h } = reviewLanes(188);
  const gap = { wide: 246, upright: 302, name: t.gap(), meaning: t.trace(), tone: "warning" };
  const [usual, swapped] = [1, -1].map((sign) =>
    run ? t.readWith({ word: wordAt(run.mark, sign * run.x[run.mark]) }) : "",
  );
  return (
    <Figure title={t.fadeTitle()} sources={[answer]} class="sheet-lab rnn-fade">
      {run && (
        <>
          <div class="controls">
            <Control setting={settings.carry} tone="c" show={tenths} />
            <Legend
              entries={[
                { label: usual, tone: "c" },
                { label: swapped, tone: "f", dash: DASH },
              ]}
            />
            <p class="stat tone-warning">
              <span class="field-label">{t.left()}</span>
              <Value value={run.gap.at(-1)} testId="left" />
            </p>
          </div>
          <Sheet
            label={t.fadeTitle()}
            steps={run.x.length}
            lanes={{ word, h: { ...h, wide: 148 }, gap }}
            depth={272}
            uprightPitch={52}
          >
            {(layout) => <Curves run={run} layout={layout} />}
          </Sheet>
          <ChartTable
            caption={t.fadeTitle()}
            head={[t.step(), usual, swapped, t.gap()]}
            count={run.x.length}
            row={(at) => [
              `${at + 1} ${wordAt(at, run.x[at])}`,
              ...[run.h, run.swapped, run.gap].map((row) => fixed(row[at], 3)),
            ]}
          />
        </>
      )}
    </Figure>
  );
}
