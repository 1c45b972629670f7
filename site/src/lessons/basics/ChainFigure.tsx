/** Three functions in a row, each with its slope, and the product of the slopes against a measured nudge. */
import { Fragment } from "preact";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, fixed, tenths } from "../../platform/ui/format";
import { Stat } from "../../platform/ui/Value";
import { Plot } from "./Plot";
import { settings } from "./settings";
import { t } from "./strings";

const LINKS = [
  { from: "x", formula: "① a = w × x", tone: "c" },
  { from: "a", formula: "② h = tanh(a)", tone: "candidate" },
  { from: "h", formula: "③ y = v × h", tone: "o" },
];

export function ChainFigure() {
  const { at, first, last } = settings;
  const answer = useCall("basics.chain", { x: at.value, first: first.value, last: last.value });
  const run = answer.data;
  return (
    <Figure title={t.chainTitle()} sources={[answer]}>
      <div class="controls basics-sliders">
        <Control setting={at} tone="h" show={tenths} />
        <Control setting={first} tone="c" show={tenths} />
        <Control setting={last} tone="o" show={tenths} />
      </div>
      {run && (
        <div class="stack">
          <div class="basics-chain columns">
            {LINKS.map(({ from, formula, tone }, index) => {
              const { graph, slope } = run.links[index];
              return (
                <Plot
                  key={from}
                  {...{ graph, slope, tone }}
                  xName={`${from} = ${fixed(graph.x)}`}
                  yName={`${formula} = ${fixed(graph.y)}`}
                  yTicks={[-3, 0, 3]}
                  drags={index === 0 ? at : undefined}
                />
              );
            })}
          </div>
          <p class="basics-sum row">
            {LINKS.map(({ tone }, index) => (
              <Fragment key={tone}>
                <Stat label={t.slopeOf({ place: "①②③"[index] })} value={run.links[index].slope} tone={tone} />
                <span>{index < LINKS.length - 1 ? "×" : "="}</span>
              </Fragment>
            ))}
            <Stat label={t.product()} value={run.product} tone="error" testId="product" />
          </p>
          <p class="narration">
            {t.measured({ nudge: brief(run.nudge), moved: fixed(run.moved, 5), ratio: fixed(run.measured) })}
          </p>
        </div>
      )}
    </Figure>
  );
}
