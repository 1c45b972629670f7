/** The inside of a cell, with this step's values. */
import type { ComponentChildren } from "preact";
import { type Moment, type Pointing, pointable, symbolOf, toneOf, visible } from "./moment";
import { Arrow, Feed, Junction, Label, Layer, Pipe, State, Valve } from "./plumbing";
import { t } from "./strings";
import "./diagram.css";

type Props = { moment: Moment; pointing: Pointing };

const BELT = 62;
const LAYERS = 222;
const H_FEED = 268;
const X_FEED = 292;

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
}: Props & { name: string; x: number; wire: string; children: ComponentChildren }) {
  return (
    <Part name={name} {...props}>
      <path class="wire" d={`M${x} ${LAYERS}${wire}`} />
      {children}
      <Layer x={x} y={LAYERS} symbol={name} activation="σ" value={props.moment.now(name)} />
    </Part>
  );
}

function Input({ taps, children, ...props }: Props & { taps: number[]; children?: ComponentChildren }) {
  const label = [...visible(props.moment.label ?? "")];
  return (
    <Part name="x" {...props}>
      <Feed d={`M76 ${X_FEED}H${Math.max(...taps)}`} y={X_FEED} taps={taps} to={LAYERS + 24} />
      {children}
      <rect class="input-tile" x="28" y={X_FEED - 15} width="50" height="30" rx="7" />
      <text class={label.length > 2 ? "input-label small" : "input-label"} x="53" y={X_FEED + 6}>
        {label.join("").length > 11 ? `${label.slice(0, 5).join("")}…` : label}
      </text>
      <Label x={13} y={X_FEED + 5}>
        <State name="x" />
      </Label>
    </Part>
  );
}

/** The conveyor belt: the old memory, what the valve at `valve` keeps of it, and the sum at `sum`. */
function Belt({ state, valve, sum, ...props }: Props & { state: "c" | "h"; valve: number; sum: number }) {
  const { now, before } = props.moment;
  return (
    <>
      <Part name={`${state}_prev`} {...props}>
        <Pipe d={`M4 ${BELT}H${valve}`} value={before(state)} tone="c" belt />
        <Label x={44} y={BELT - 26} value={before(state)}>
          <State name={state} previous />
        </Label>
      </Part>
      <Part name={state} {...props}>
        <Pipe d={`M${valve} ${BELT}H${sum}`} value={now("kept")} tone="c" belt />
        <Pipe d={`M${sum} ${BELT}H644`} value={now(state)} tone="c" belt />
        <Arrow x={644} y={BELT} />
        <Junction x={sum} y={BELT}>
          +
        </Junction>
        <Label x={(valve + sum) / 2} y={BELT - 26} value={now("kept")} />
        <Label x={618} y={BELT - 26} value={now(state)}>
          <State name={state} />
        </Label>
      </Part>
    </>
  );
}

function Lstm(props: Props) {
  const { now, before } = props.moment;
  const layers = [150, 240, 330, 420];
  return (
    <>
      <Input taps={layers.map((x) => x + 10)} {...props} />
      <Part name="h_prev" {...props}>
        <Feed d={`M4 236H92V${H_FEED}H410`} y={H_FEED} taps={layers.map((x) => x - 10)} to={LAYERS + 24} />
        <Label x={44} y={226} value={before("h")}>
          <State name="h" previous />
        </Label>
      </Part>
      <Part name="candidate" {...props}>
        <Pipe d={`M330 ${LAYERS}V145`} value={now("candidate")} tone="candidate" />
        <Pipe d={`M330 145V${BELT}`} value={now("added")} tone="candidate" />
        <Label x={371} y={110} value={now("added")} />
        <Layer x={330} y={LAYERS} symbol={symbolOf("lstm", "candidate")} activation="tanh" value={now("candidate")} />
      </Part>
      <Part name="h" {...props}>
        <Pipe d={`M516 ${BELT}V112`} value={now("c")} tone="c" />
        <Pipe d="M516 112V170" value={now("tanh_c")} tone="c" />
        <Pipe d="M516 170V230q0 22 22 22H644" value={now("h")} tone="h" />
        <Arrow x={644} y={252} />
        <Junction x={516} y={112} wide>
          tanh
        </Junction>
        <Label x={618} y={226} value={now("h")}>
          <State name="h" />
        </Label>
      </Part>
      <Belt state="c" valve={150} sum={330} {...props} />
      <Gate name="f" x={150} wire={`V${BELT + 30}`} {...props}>
        <Valve x={150} y={BELT} open={now("f")} />
      </Gate>
      <Gate name="i" x={240} wire="V157q0-12 12-12H300" {...props}>
        <Valve x={330} y={145} open={now("i")} upright />
      </Gate>
      <Gate name="o" x={420} wire="V182q0-12 12-12H486" {...props}>
        <Valve x={516} y={170} open={now("o")} upright />
      </Gate>
      <text class="caption" x="618" y="100">
        {t.longTerm()}
      </text>
      <text class="caption" x="618" y="288">
        {t.shortTerm()}
      </text>
    </>
  );
}

function Gru(props: Props) {
  const { now, before } = props.moment;
  return (
    <>
      <Input taps={[200, 435]} {...props}>
        <Feed d="" y={X_FEED} taps={[310]} to={174} />
      </Input>
      <Part name="h_prev" {...props}>
        <Feed d={`M114 ${BELT}V${H_FEED}H415`} y={H_FEED} taps={[180, 415]} to={LAYERS + 24} />
        <Pipe d={`M114 ${BELT}V128q0 22 22 22H190`} value={before("h")} tone="c" />
      </Part>
      <Part name="candidate" {...props}>
        <Pipe d="M190 150H310" value={now("used")} tone="c" />
        <Pipe d="M310 150H425" value={now("candidate")} tone="candidate" />
        <Pipe d={`M425 150H512q22 0 22-22V${BELT}`} value={now("added")} tone="candidate" />
        <Label x={238} y={128} value={now("used")} />
        <Label x={486} y={184} value={now("added")} />
        <Layer x={310} y={150} symbol={symbolOf("gru", "candidate")} activation="tanh" value={now("candidate")} />
      </Part>
      <Belt state="h" valve={425} sum={534} {...props} />
      <Gate name="r" x={190} wire="V180" {...props}>
        <Valve x={190} y={150} open={now("r")} />
      </Gate>
      <Gate name="z" x={425} wire={`V180M425 120V${BELT + 30}`} {...props}>
        <Valve x={425} y={150} open={now("z")} />
        <Valve x={425} y={BELT} open={now("keep")} />
        <Label x={382} y={BELT - 26}>
          1 − <tspan class="symbol">z</tspan>
        </Label>
        <Label x={398} y={128}>
          <tspan class="symbol">z</tspan>
        </Label>
      </Gate>
    </>
  );
}

function Rnn(props: Props) {
  const { now, before } = props.moment;
  return (
    <>
      <Input taps={[330]} {...props}>
        <Feed d="" y={X_FEED} taps={[330]} to={164} />
      </Input>
      <Part name="h_prev" {...props}>
        <Pipe d="M4 140H330" value={before("h")} tone="h" />
        <Label x={44} y={114} value={before("h")}>
          <State name="h" previous />
        </Label>
      </Part>
      <Part name="h" {...props}>
        <Pipe d="M330 140H644" value={now("h")} tone="h" />
        <Arrow x={644} y={140} />
        <Layer x={330} y={140} symbol="h" activation="tanh" value={now("h")} />
        <Label x={618} y={114} value={now("h")}>
          <State name="h" />
        </Label>
      </Part>
    </>
  );
}

export function CellDiagram(props: Props) {
  const { cell } = props.moment;
  const Inside = { rnn: Rnn, lstm: Lstm, gru: Gru }[cell];
  return (
    <svg
      class={props.pointing.value ? "cell-diagram pointed" : "cell-diagram"}
      viewBox="0 0 664 314"
      role="img"
      aria-label={t.diagram({ cell: cell.toUpperCase() })}
    >
      <rect class="cell-body" x="86" y="8" width="490" height="300" rx="22" />
      <Inside {...props} />
    </svg>
  );
}
