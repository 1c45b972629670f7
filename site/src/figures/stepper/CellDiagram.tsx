/** The inside of a cell, with this step's values. */
import type { ComponentChildren } from "preact";
import { fixed } from "../../platform/ui/format";
import { useWidth } from "../../platform/ui/useWidth";
import { BELT, H_FEED, LAYERS, type Plan, planFor, UNDER_LAYERS } from "./cellPlan";
import { GATES, type Moment, memoryOf, type Quantity, symbolOf, visible } from "./moment";
import { Name, type Point } from "./nodes";
import { Arrow, Feed, Junction, Pipe, Valve } from "./plumbing";
import { Part } from "./pointing";
import { t } from "./strings";

type Drawing = { moment: Moment; plan: Plan };
type LayerProps = Drawing & { name: Quantity; x: number; y?: number };

/** A layer of weights with its activation, and the value that comes out. */
function Layer({ name, x, y = LAYERS, moment: { cell, now }, plan }: LayerProps) {
  const value = now(name);
  return (
    <g class="layer" transform={`translate(${x} ${y})`}>
      <rect x={-plan.layer / 2} y="-23" width={plan.layer} height="46" rx="9" />
      <text y="-3">
        <tspan class="net-symbol">{symbolOf(cell, name)}</tspan>
        <tspan class="net-caption" dx="5">
          {GATES[cell].includes(name) ? "σ" : "tanh"}
        </tspan>
      </text>
      <text y="17" class="net-value">
        {value === undefined ? "–" : fixed(value)}
      </text>
    </g>
  );
}

/** A layer, and the wire to the valves that it turns. */
function Gate({ wire, children, ...layer }: LayerProps & { wire: string; children: ComponentChildren }) {
  return (
    <Part name={layer.name}>
      <path class="wire" d={`M${layer.x} ${LAYERS}${wire}`} />
      {children}
      <Layer {...layer} />
    </Part>
  );
}

/** `taps` are the places that it feeds. */
function Input({ taps, moment, plan: { input: y } }: Drawing & { taps: Point[] }) {
  const label = [...visible(moment.label)];
  return (
    <Part name="x">
      <Feed d={`M76 ${y}H${Math.max(...taps.map(([x]) => x))}`} y={y} taps={taps} />
      <rect class="input-tile" x="28" y={y - 15} width="50" height="30" rx="7" />
      <text class="input-label" x="53" y={y + 6} font-size={label.length > 2 ? 12 : 18}>
        {label.join("").length > 11 ? `${label.slice(0, 5).join("")}…` : label}
      </text>
      <Name at={[13, y + 5]} name="x" sub="t" />
    </Part>
  );
}

/** The conveyor belt: the old memory, what the valve at `valve` keeps of it, and the sum at `sum`. */
function Belt({ valve, sum, moment, plan: { end, labels } }: Drawing & { valve: number; sum: number }) {
  const { cell, now, before } = moment;
  const state = memoryOf(cell);
  return (
    <>
      <Part name={`${state}_prev`} tone="c">
        <Pipe d={`M4 ${BELT}H${valve}`} value={before(state)} tone="c" belt />
        <Name at={[44, labels.belt]} name={state} sub="t−1" value={before(state)} />
      </Part>
      <Part name={state} tone="c">
        <Pipe d={`M${valve} ${BELT}H${sum}`} value={now("kept")} tone="c" belt />
        <Pipe d={`M${sum} ${BELT}H${end}`} value={now(state)} tone="c" belt />
        <Arrow x={end} y={BELT} />
        <Junction x={sum} y={BELT} sign="+" />
        <Name at={[(valve + sum) / 2, labels.kept]} value={now("kept")} />
        <Name at={[end - 26, labels.belt]} name={state} sub="t" value={now(state)} />
      </Part>
    </>
  );
}

function Lstm(props: Drawing) {
  const { now, before } = props.moment;
  const { end, lstm } = props.plan;
  const { f, i, candidate, o, outlet, entry, exit } = lstm;
  const taps = (side: number) => [f, i, candidate, o].map((x): Point => [x + side, UNDER_LAYERS]);
  return (
    <>
      <Input taps={taps(10)} {...props} />
      <Part name="h_prev" tone="h">
        <Feed d={`${entry.path}H${o - 10}`} y={H_FEED} taps={taps(-10)} />
        <Name at={[44, entry.label]} name="h" sub="t−1" value={before("h")} />
      </Part>
      <Part name="candidate">
        <Pipe d={`M${candidate} ${LAYERS}V145`} value={now("candidate")} tone="candidate" />
        <Pipe d={`M${candidate} 145V${BELT}`} value={now("added")} tone="candidate" />
        <Name at={[candidate + 41, 110]} value={now("added")} />
        <Layer name="candidate" x={candidate} {...props} />
      </Part>
      <Part name="h">
        <Pipe d={`M${outlet} ${BELT}V112`} value={now("c")} tone="c" />
        <Pipe d={`M${outlet} 112V170`} value={now("tanh_c")} tone="c" />
        <Pipe d={`M${outlet} 170${exit.path}`} value={now("h")} tone="h" />
        <Arrow {...exit.arrow} />
        <Junction x={outlet} y={112} sign="tanh" />
        <Name at={[end - 26, exit.label]} name="h" sub="t" value={now("h")} />
      </Part>
      <Belt valve={f} sum={candidate} {...props} />
      <Gate name="f" x={f} wire={`V${BELT + 30}`} {...props}>
        <Valve x={f} y={BELT} open={now("f")} />
      </Gate>
      <Gate name="i" x={i} wire={`V157q0-12 12-12H${candidate - 30}`} {...props}>
        <Valve x={candidate} y={145} open={now("i")} upright />
      </Gate>
      <Gate name="o" x={o} wire={`V182q0-12 12-12H${outlet - 30}`} {...props}>
        <Valve x={outlet} y={170} open={now("o")} upright />
      </Gate>
      <Name at={[end - 26, lstm.longTerm]} caption={t.longTerm()} />
      <Name at={[end - 26, lstm.shortTerm]} caption={t.shortTerm()} />
    </>
  );
}

function Gru(props: Drawing) {
  const { now, before } = props.moment;
  const { branch, r, candidate, z, sum } = props.plan.gru;
  const taps = (side: number) => [r, z].map((x): Point => [x + side, UNDER_LAYERS]);
  return (
    <>
      <Input taps={[...taps(10), [candidate, 174]]} {...props} />
      <Part name="h_prev" tone="c">
        <Feed d={`M${branch} ${BELT}V${H_FEED}H${z - 10}`} y={H_FEED} taps={taps(-10)} />
        <Pipe d={`M${branch} ${BELT}V128q0 22 22 22H${r}`} value={before("h")} tone="c" />
      </Part>
      <Part name="candidate">
        <Pipe d={`M${r} 150H${candidate}`} value={now("used")} tone="c" />
        <Pipe d={`M${candidate} 150H${z}`} value={now("candidate")} tone="candidate" />
        <Pipe d={`M${z} 150H${sum - 22}q22 0 22-22V${BELT}`} value={now("added")} tone="candidate" />
        <Name at={[r + 42, 122]} value={now("used")} />
        <Name at={[sum - 32, 186]} value={now("added")} />
        <Layer name="candidate" x={candidate} y={150} {...props} />
      </Part>
      <Belt valve={z} sum={sum} {...props} />
      <Gate name="r" x={r} wire="V180" {...props}>
        <Valve x={r} y={150} open={now("r")} />
      </Gate>
      <Gate name="z" x={z} wire={`V180M${z} 120V${BELT + 30}`} {...props}>
        <Valve x={z} y={150} open={now("z")} />
        <Valve x={z} y={BELT} open={now("keep")} />
        <text x={z - 43} y={BELT - 26}>
          1 − <tspan class="net-symbol">z</tspan>
        </text>
        <Name at={[z - 27, 128]} name="z" />
      </Gate>
    </>
  );
}

function Rnn(props: Drawing) {
  const { now, before } = props.moment;
  const { width, end } = props.plan;
  const middle = width / 2;
  return (
    <>
      <Input taps={[[middle, 164]]} {...props} />
      <Part name="h_prev" tone="h">
        <Pipe d={`M4 140H${middle}`} value={before("h")} tone="h" />
        <Name at={[44, 114]} name="h" sub="t−1" value={before("h")} />
      </Part>
      <Part name="h">
        <Pipe d={`M${middle} 140H${end}`} value={now("h")} tone="h" />
        <Arrow x={end} y={140} />
        <Layer name="h" x={middle} y={140} {...props} />
        <Name at={[end - 26, 114]} name="h" sub="t" value={now("h")} />
      </Part>
    </>
  );
}

export function CellDiagram({ moment }: { moment: Moment }) {
  const Inside = { rnn: Rnn, lstm: Lstm, gru: Gru }[moment.cell];
  const [box, room] = useWidth();
  const plan = planFor(room);
  const label = t.diagram({ cell: moment.cell.toUpperCase() });
  return (
    <div ref={box} data-watch>
      <svg class="net cell-diagram" viewBox={`0 0 ${plan.width} ${plan.height}`} role="img" aria-label={label}>
        <rect class="cell-body" {...plan.body} />
        <Inside moment={moment} plan={plan} />
      </svg>
    </div>
  );
}
