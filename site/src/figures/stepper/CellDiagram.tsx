/** The inside of a cell, with this step's values. */
import type { ComponentChildren } from "preact";
import { useWidth } from "../../platform/ui/useWidth";
import { BELT, H_FEED, LAYERS, type Plan, planFor, UNDER_LAYERS } from "./cellPlan";
import { type Moment, type Pointing, pointable, symbolOf, toneOf, visible } from "./moment";
import { Arrow, Feed, Junction, Label, Layer, Pipe, State, Valve } from "./plumbing";
import { t } from "./strings";
import "./diagram.css";

type Props = { moment: Moment; pointing: Pointing };
type Drawing = Props & { plan: Plan };

function Part({ name, moment, pointing, children }: Props & { name: string; children: ComponentChildren }) {
  return (
    <g class={`part tone-${toneOf(moment.cell, name.replace("_prev", ""))}`} {...pointable(pointing, name)}>
      {children}
    </g>
  );
}

function Gate({
  name,
  x,
  wire,
  children,
  ...props
}: Drawing & { name: string; x: number; wire: string; children: ComponentChildren }) {
  return (
    <Part name={name} {...props}>
      <path class="wire" d={`M${x} ${LAYERS}${wire}`} />
      {children}
      <Layer x={x} y={LAYERS} width={props.plan.layer} symbol={name} activation="σ" value={props.moment.now(name)} />
    </Part>
  );
}

/** `taps` are the places that it feeds, each with the height that it reaches up to. */
function Input({ taps, ...props }: Drawing & { taps: [x: number, to: number][] }) {
  const label = [...visible(props.moment.label ?? "")];
  const y = props.plan.input;
  return (
    <Part name="x" {...props}>
      <Feed d={`M76 ${y}H${Math.max(...taps.map(([x]) => x))}`} y={y} taps={taps} />
      <rect class="input-tile" x="28" y={y - 15} width="50" height="30" rx="7" />
      <text class={label.length > 2 ? "input-label small" : "input-label"} x="53" y={y + 6}>
        {label.join("").length > 11 ? `${label.slice(0, 5).join("")}…` : label}
      </text>
      <Label x={13} y={y + 5}>
        <State name="x" />
      </Label>
    </Part>
  );
}

/** The conveyor belt: the old memory, what the valve at `valve` keeps of it, and the sum at `sum`. */
function Belt({ state, valve, sum, ...props }: Drawing & { state: "c" | "h"; valve: number; sum: number }) {
  const { now, before } = props.moment;
  const { end, labels } = props.plan;
  return (
    <>
      <Part name={`${state}_prev`} {...props}>
        <Pipe d={`M4 ${BELT}H${valve}`} value={before(state)} tone="c" belt />
        <Label x={44} y={labels.belt} value={before(state)}>
          <State name={state} previous />
        </Label>
      </Part>
      <Part name={state} {...props}>
        <Pipe d={`M${valve} ${BELT}H${sum}`} value={now("kept")} tone="c" belt />
        <Pipe d={`M${sum} ${BELT}H${end}`} value={now(state)} tone="c" belt />
        <Arrow x={end} y={BELT} />
        <Junction x={sum} y={BELT}>
          +
        </Junction>
        <Label x={(valve + sum) / 2} y={labels.kept} value={now("kept")} />
        <Label x={end - 26} y={labels.belt} value={now(state)}>
          <State name={state} />
        </Label>
      </Part>
    </>
  );
}

function Lstm(props: Drawing) {
  const { now, before } = props.moment;
  const { end, layer, lstm } = props.plan;
  const { f, i, candidate, o, outlet, entry, exit } = lstm;
  const taps = (side: number) => [f, i, candidate, o].map((x): [number, number] => [x + side, UNDER_LAYERS]);
  return (
    <>
      <Input taps={taps(10)} {...props} />
      <Part name="h_prev" {...props}>
        <Feed d={`${entry.path}H${o - 10}`} y={H_FEED} taps={taps(-10)} />
        <Label x={44} y={entry.label} value={before("h")}>
          <State name="h" previous />
        </Label>
      </Part>
      <Part name="candidate" {...props}>
        <Pipe d={`M${candidate} ${LAYERS}V145`} value={now("candidate")} tone="candidate" />
        <Pipe d={`M${candidate} 145V${BELT}`} value={now("added")} tone="candidate" />
        <Label x={candidate + 41} y={110} value={now("added")} />
        <Layer
          x={candidate}
          y={LAYERS}
          width={layer}
          symbol={symbolOf("lstm", "candidate")}
          activation="tanh"
          value={now("candidate")}
        />
      </Part>
      <Part name="h" {...props}>
        <Pipe d={`M${outlet} ${BELT}V112`} value={now("c")} tone="c" />
        <Pipe d={`M${outlet} 112V170`} value={now("tanh_c")} tone="c" />
        <Pipe d={`M${outlet} 170${exit.path}`} value={now("h")} tone="h" />
        <Arrow {...exit.arrow} />
        <Junction x={outlet} y={112} wide>
          tanh
        </Junction>
        <Label x={end - 26} y={exit.label} value={now("h")}>
          <State name="h" />
        </Label>
      </Part>
      <Belt state="c" valve={f} sum={candidate} {...props} />
      <Gate name="f" x={f} wire={`V${BELT + 30}`} {...props}>
        <Valve x={f} y={BELT} open={now("f")} />
      </Gate>
      <Gate name="i" x={i} wire={`V157q0-12 12-12H${candidate - 30}`} {...props}>
        <Valve x={candidate} y={145} open={now("i")} upright />
      </Gate>
      <Gate name="o" x={o} wire={`V182q0-12 12-12H${outlet - 30}`} {...props}>
        <Valve x={outlet} y={170} open={now("o")} upright />
      </Gate>
      <text class="caption" x={end - 26} y={lstm.longTerm}>
        {t.longTerm()}
      </text>
      <text class="caption" x={end - 26} y={lstm.shortTerm}>
        {t.shortTerm()}
      </text>
    </>
  );
}

function Gru(props: Drawing) {
  const { now, before } = props.moment;
  const { branch, r, candidate, z, sum } = props.plan.gru;
  const taps = (side: number) => [r, z].map((x): [number, number] => [x + side, UNDER_LAYERS]);
  return (
    <>
      <Input taps={[...taps(10), [candidate, 174]]} {...props} />
      <Part name="h_prev" {...props}>
        <Feed d={`M${branch} ${BELT}V${H_FEED}H${z - 10}`} y={H_FEED} taps={taps(-10)} />
        <Pipe d={`M${branch} ${BELT}V128q0 22 22 22H${r}`} value={before("h")} tone="c" />
      </Part>
      <Part name="candidate" {...props}>
        <Pipe d={`M${r} 150H${candidate}`} value={now("used")} tone="c" />
        <Pipe d={`M${candidate} 150H${z}`} value={now("candidate")} tone="candidate" />
        <Pipe d={`M${z} 150H${sum - 22}q22 0 22-22V${BELT}`} value={now("added")} tone="candidate" />
        <Label x={r + 42} y={122} value={now("used")} />
        <Label x={sum - 32} y={186} value={now("added")} />
        <Layer
          x={candidate}
          y={150}
          width={props.plan.layer}
          symbol={symbolOf("gru", "candidate")}
          activation="tanh"
          value={now("candidate")}
        />
      </Part>
      <Belt state="h" valve={z} sum={sum} {...props} />
      <Gate name="r" x={r} wire="V180" {...props}>
        <Valve x={r} y={150} open={now("r")} />
      </Gate>
      <Gate name="z" x={z} wire={`V180M${z} 120V${BELT + 30}`} {...props}>
        <Valve x={z} y={150} open={now("z")} />
        <Valve x={z} y={BELT} open={now("keep")} />
        <Label x={z - 43} y={BELT - 26}>
          1 − <tspan class="symbol">z</tspan>
        </Label>
        <Label x={z - 27} y={128}>
          <tspan class="symbol">z</tspan>
        </Label>
      </Gate>
    </>
  );
}

function Rnn(props: Drawing) {
  const { now, before } = props.moment;
  const { width, end, layer } = props.plan;
  const middle = width / 2;
  return (
    <>
      <Input taps={[[middle, 164]]} {...props} />
      <Part name="h_prev" {...props}>
        <Pipe d={`M4 140H${middle}`} value={before("h")} tone="h" />
        <Label x={44} y={114} value={before("h")}>
          <State name="h" previous />
        </Label>
      </Part>
      <Part name="h" {...props}>
        <Pipe d={`M${middle} 140H${end}`} value={now("h")} tone="h" />
        <Arrow x={end} y={140} />
        <Layer x={middle} y={140} width={layer} symbol="h" activation="tanh" value={now("h")} />
        <Label x={end - 26} y={114} value={now("h")}>
          <State name="h" />
        </Label>
      </Part>
    </>
  );
}

export function CellDiagram(props: Props) {
  const { cell } = props.moment;
  const Inside = { rnn: Rnn, lstm: Lstm, gru: Gru }[cell];
  const [box, room] = useWidth();
  const plan = planFor(room);
  return (
    <div ref={box} data-watch>
      <svg
        class={props.pointing.value ? "cell-diagram pointed" : "cell-diagram"}
        viewBox={`0 0 ${plan.width} ${plan.height}`}
        role="img"
        aria-label={t.diagram({ cell: cell.toUpperCase() })}
      >
        <rect class="cell-body" {...plan.body} />
        <Inside {...props} plan={plan} />
      </svg>
    </div>
  );
}
