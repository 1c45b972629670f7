/** Six diagrams. Each lights all that can have influenced one of its answers. */
import { useSignal } from "@preact/signals";
import { Edge, type Point } from "../../figures/stepper/nodes";
import { Button } from "../../platform/ui/Button";
import { Figure } from "../../platform/ui/Figure";
import { t } from "./strings";
import { graphOf, type Knot, type Link, upstream, WIRINGS, type Wiring } from "./wiringGraphs";
import "./wirings.css";

const [WIDTH, HEIGHT] = [340, 164];
/** Half the size of a knot with a label, and of a cell. */
const HALF = { width: 24, cell: 17, height: 13 };

/** An arrow from the edge of one knot to the edge of the other. */
function arrow({ from, to, bend }: Link, place: (knot: Knot) => Point): { from: Point; to: Point; d?: string } {
  const [[x1, y1], [x2, y2]] = [place(from), place(to)];
  const [top, foot] = [y1 - HALF.height, y2 + HALF.height];
  if (bend === "feedback") {
    const [middle, low] = [(x1 + x2) / 2, foot + 21];
    const d = `M${x1 + HALF.width} ${y1}Q${middle} ${y1} ${middle} ${y1 + 14}V${low - 14}q0 14 14 14H${x2 - 10}q10 0 10 -10`;
    return { from: [x2, low], to: [x2, foot], d };
  }
  if (bend === "around") {
    const side = from.role === "input" ? -1 : 1;
    const [near, far] = [x1 + side * 11, x1 + side * 32];
    const d = `M${near} ${top}C${far} ${top - 15} ${far} ${foot + 24} ${near + side * 7} ${foot + 8}`;
    return { from: [far, foot + 24], to: [near, foot], d };
  }
  if (x1 === x2) return { from: [x1, top], to: [x2, foot] };
  const reach = Math.sign(x2 - x1) * HALF.cell;
  return { from: [x1 + reach, y1], to: [x2 - reach, y2] };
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
  const place = ({ column, row }: Knot): Point => [
    WIDTH / 2 + (column - columns / 2) * pitch,
    HEIGHT - 14 - (row * (HEIGHT - 28)) / rows,
  ];

  return (
    <li class="well" data-testid={wiring.id}>
      <b>{wiring.name()}</b>
      <p class="hint">{wiring.job()}</p>
      <svg class="net" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={wiring.name()}>
        {links.map((link, index) => (
          <g key={index} class={`wiring-link ${link.bend ?? ""}`} data-lit={lit.has(link.to) || undefined}>
            <Edge {...arrow(link, place)} weight={lit.has(link.to) ? 0.5 : 0.05} />
          </g>
        ))}
        {knots.map((knot, index) => {
          const half = knot.label ? HALF.width : HALF.cell;
          return (
            <g
              key={index}
              class={`wiring-knot wiring-${knot.role} ${knot === answer ? "wiring-chosen" : ""}`}
              transform={`translate(${place(knot)})`}
              data-lit={lit.has(knot) || undefined}
            >
              <rect
                x={-half}
                y={-HALF.height}
                width={2 * half}
                height={2 * HALF.height}
                rx={knot.role === "output" ? 13 : 5}
              />
              <text dy="0.35em" class={knot.label ? undefined : "net-symbol"}>
                {knot.label ?? "h"}
              </text>
            </g>
          );
        })}
      </svg>
      <p class="unseen" role="status">
        {t.sees({ position: outputs.indexOf(answer) + 1, seen: seen.map(({ label }) => label).join(" · ") })}
      </p>
    </li>
  );
}

export function Wirings() {
  const turn = useSignal(1);
  const tools = (
    <>
      <span class="hint">{t.wiringsHint()}</span>
      <Button label={t.nextAnswer()} testId="next-answer" onClick={() => turn.value++} />
    </>
  );
  return (
    <Figure title={t.wiringsTitle()} sources={[]} tools={tools}>
      <ul class="wirings columns plain-list">
        {WIRINGS.map((wiring) => (
          <Diagram key={wiring.id} wiring={wiring} turn={turn.value} />
        ))}
      </ul>
    </Figure>
  );
}
