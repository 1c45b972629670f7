/** How often and how soon each contestant passed: a dot for each seed that did, and a cross for each that did not. */
import { useCall } from "../../platform/python/hooks";
import { ChartTable } from "../../platform/ui/DataTable";
import { brief } from "../../platform/ui/format";
import { linear, valueAxis, XAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { type Contestant, THREE } from "./contestants";
import type { PassedAt } from "./races";
import { t } from "./strings";
import "./race.css";

const [LEAST_ROW, AXIS, FAILED, DOT, CROSSES_A_LINE] = [44, 38, 84, 10, 5];

/** For each position, the lowest line on which its dot touches no earlier one, so that every seed can be counted. */
function stacked(positions: number[]): number[] {
  const lines: number[][] = [];
  return positions.map((position) => {
    let line = lines.findIndex((taken) => taken.every((other) => Math.abs(other - position) >= DOT));
    if (line < 0) line = lines.push([]) - 1;
    lines[line].push(position);
    return line;
  });
}

type Props = { /** By seed. */ results: Record<string, PassedAt>; steps: number; contestants?: Contestant[] };

export function SeedPlot({ results, steps, contestants = THREE }: Props) {
  const [seeds, races] = [Object.keys(results), Object.values(results)];
  const { data: tally } = useCall("race.tally", { races });
  const [box, width] = useWidth();
  const x = linear(0, steps, 12, width - FAILED - 12);
  const ticks = valueAxis([0, steps], 0, 1).ticks.filter((tick, n) => tick <= steps && (width > 400 || n % 2 === 0));
  let bottom = 0;
  const rows = contestants.map((one) => {
    const passes = races.flatMap((race) => race[one.name] ?? []).map(x);
    const [lines, failures] = [stacked(passes), races.length - passes.length];
    const height = Math.max(LEAST_ROW, DOT * (Math.max(0, ...lines) + 2), 12 * (failures / CROSSES_A_LINE + 1.5));
    bottom += height;
    return { ...one, passes, lines, failures, height, base: bottom };
  });
  return (
    <div class="race-seeds">
      <ul class="plain-list">
        {rows.map(({ name, label, tone, height }) => (
          <li key={name} class={`tone-${tone}`} style={{ height: `${height}px` }}>
            {label}{" "}
            <span>
              <Value value={tally?.[name]?.passed} show={brief} testId={`passed-${name}`} /> / {races.length}
            </span>
          </li>
        ))}
      </ul>
      <div ref={box} class="plot">
        {width > 0 && (
          <svg width={width} height={bottom + AXIS} role="img" aria-label={t.seedPlot()}>
            <rect fill="var(--well)" x={width - FAILED} width={FAILED} height={bottom} rx="6" />
            <text x={width - FAILED / 2} y={bottom + 16}>
              {t.failed()}
            </text>
            <path stroke="var(--line)" d={ticks.map((tick) => `M${x(tick)} 0V${bottom}`).join("")} />
            <XAxis ticks={ticks} x={x} y={bottom - 3} title={t.passingStep()} />
            {rows.map(({ name, tone, passes, lines, failures, base }) => (
              <g key={name} class={`race-dots plot-point tone-${tone}`} transform={`translate(0 ${base - DOT})`}>
                {passes.map((position, n) => (
                  <circle key={n} cx={position} cy={-DOT * lines[n]} r={DOT / 2} />
                ))}
                {Array.from({ length: failures }, (_, n) => {
                  const [left, top] = [(n % CROSSES_A_LINE) * 14, Math.floor(n / CROSSES_A_LINE) * 12];
                  return <path key={n} d={`M${width - FAILED + 10 + left} ${-6 - top}l8 8m0 -8l-8 8`} />;
                })}
              </g>
            ))}
          </svg>
        )}
      </div>
      <ChartTable
        caption={t.seedPlot()}
        head={[t.contestant(), ...contestants.map(({ label }) => label)]}
        count={seeds.length + 1}
        row={(n) => [
          n < seeds.length ? t.seedNumber({ seed: seeds[n] }) : t.median(),
          ...contestants.map(({ name }) => String((races[n] ? races[n][name] : tally?.[name]?.median_step) ?? "–")),
        ]}
      />
    </div>
  );
}
