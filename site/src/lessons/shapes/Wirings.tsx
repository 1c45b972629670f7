/** Six diagrams. Each lights all that can have influenced one of its answers. */
import { useSignal } from "@preact/signals";
import { Figure } from "../../platform/ui/Figure";
import { t } from "./strings";
import { graphOf, type Knot, type Link, upstream, WIRINGS, type Wiring } from "./wiringShapes";
import "./wirings.css";

const [WIDTH, HEIGHT] = [340, 164];
const HALF = { width: 24, height: 13 };
const CELL_HALF_WIDTH = 17;

type Place = (knot: Knot) => [x: number, y: number];

function path({ from, to, bend }: Link, place: Place): string {
  const [[x1, y1], [x2, y2]] = [place(from), place(to)];
  if (bend === "feedback") {
    const middle = (x1 + x2) / 2;
    return `M${x1 + HALF.width} ${y1}Q${middle} ${y1} ${middle} ${y1 + 14}V${y2 + 20}Q${middle} ${y2 + 34} ${middle + 14} ${y2 + 34}H${x2 - 10}Q${x2} ${y2 + 34} ${x2} ${y2 + 24}V${y2 + HALF.height + 2}`;
  }
  if (bend === "around") {
    const side = from.role === "input" ? -1 : 1;
    const [near, far] = [x1 + side * 11, x1 + side * 33];
    return `M${near} ${y1 - HALF.height}C${far} ${y1 - 28} ${far} ${y2 + 32} ${near} ${y2 + HALF.height + 2}`;
  }
  if (x1 === x2) return `M${x1} ${y1 - HALF.height}V${y2 + HALF.height + 2}`;
  const direction = Math.sign(x2 - x1);
  return `M${x1 + direction * CELL_HALF_WIDTH} ${y1}H${x2 - direction * (CELL_HALF_WIDTH + 2)}`;
}

function Diagram({ wiring, turn }: { wiring: Wiring; turn: number }) {
  const { knots, links } = graphOf(wiring);
  const outputs = knots.filter(({ role }) => role === "output");
  const answer = outputs[turn % outputs.length];
  const lit = upstream(answer, links);
  const seen = [...knots.filter(({ role }) => role === "input"), ...outputs].filter(
    (knot) => knot !== answer && lit.has(knot),
  );

  const [columns, rows] = [Math.max(...knots.map(({ column }) => column)), answer.row];
  const pitch = Math.min(80, (WIDTH - 56) / columns);
  const place: Place = ({ column, row }) => [
    WIDTH / 2 + (column - columns / 2) * pitch,
    HEIGHT - 14 - (row * (HEIGHT - 28)) / rows,
  ];
  const box = (knot: Knot) => {
    const [x, y] = place(knot);
    const half = knot.label ? HALF.width : CELL_HALF_WIDTH;
    const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
    return {
      left: share(x - half, WIDTH),
      top: share(y - HALF.height, HEIGHT),
      width: share(2 * half, WIDTH),
      height: share(2 * HALF.height, HEIGHT),
    };
  };

  return (
    <li data-testid={wiring.id}>
      <p class="wiring-name">{wiring.name()}</p>
      <p class="hint">{wiring.job()}</p>
      <div class="wiring-drawing">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          {links.map((link, index) => (
            <path key={index} d={path(link, place)} class={link.bend} data-lit={lit.has(link.to) || undefined} />
          ))}
        </svg>
        {knots.map((knot, index) => (
          <span
            key={index}
            aria-hidden="true"
            class={`wiring-${knot.role} ${knot === answer ? "wiring-chosen" : ""}`}
            style={box(knot)}
            data-lit={lit.has(knot) || undefined}
          >
            {knot.label ?? <var>h</var>}
          </span>
        ))}
      </div>
      <p class="unseen" role="status">
        {t.sees({ position: outputs.indexOf(answer) + 1, seen: seen.map(({ label }) => label).join(" · ") })}
      </p>
    </li>
  );
}

export function Wirings() {
  const turn = useSignal(1);
  const arrow = (id: string) => (
    <marker
      id={id}
      viewBox="0 0 8 8"
      refX="6"
      refY="4"
      markerWidth="7"
      markerHeight="7"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0 0L8 4L0 8z" />
    </marker>
  );
  return (
    <Figure
      title={t.wiringsTitle()}
      sources={[]}
      tools={
        <>
          <span class="hint">{t.wiringsHint()}</span>
          <button type="button" data-testid="next-answer" onClick={() => turn.value++}>
            {t.nextAnswer()}
          </button>
        </>
      }
    >
      <svg class="unseen" aria-hidden="true">
        {arrow("wiring-arrow")}
        {arrow("wiring-arrow-lit")}
      </svg>
      <ul class="wirings">
        {WIRINGS.map((wiring) => (
          <Diagram key={wiring.id} wiring={wiring} turn={turn.value} />
        ))}
      </ul>
    </Figure>
  );
}
