import type { ComponentChildren } from "preact";
import { linear, valueAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { CELLS, type Cell, type PassedAt } from "./races";
import { t } from "./strings";

const [ROW, AXIS, FAILED, RADIUS] = [44, 38, 84, 5];

type Props = { results: PassedAt[]; steps: number; children(cell: Cell): ComponentChildren };

/** A dot for each seed at the step where it passed, and a cross for each that did not. `children` heads a row. */
export function SeedPlot({ results, steps, children }: Props) {
  const [box, width] = useWidth();
  const [right, bottom] = [width - FAILED - 12, CELLS.length * ROW];
  const x = linear(0, steps, 12, right);
  const ticks = valueAxis([0, steps], 0, 1).ticks.filter((tick, n) => tick <= steps && (width > 400 || n % 2 === 0));
  // Equal results fan out, so that each can be counted.
  const fan = (earlier: number) => [0, -1, 1, -2, 2][earlier % 5] * 1.5 * RADIUS;
  return (
    <div class="memory-seeds">
      <ul style={{ "--row": `${ROW}px` }}>
        {CELLS.map((cell) => (
          <li key={cell} class={`tone-${cell}`}>
            {cell.toUpperCase()} <span>{children(cell)}</span>
          </li>
        ))}
      </ul>
      <div ref={box} class="plot">
        {width > 0 && (
          <svg width={width} height={bottom + AXIS} role="img" aria-label={t.seedPlot()}>
            <rect class="memory-failed" x={width - FAILED} width={FAILED} height={bottom} rx="6" />
            <text x={width - FAILED / 2} y={bottom + 16}>
              {t.notPassed()}
            </text>
            {ticks.map((tick) => (
              <g key={tick} class="plot-grid" transform={`translate(${x(tick)})`}>
                <line y2={bottom} />
                <text y={bottom + 16} style={{ textAnchor: "middle" }}>
                  {tick}
                </text>
              </g>
            ))}
            <text x={width / 2} y={bottom + 33}>
              {t.passingStep()}
            </text>
            {CELLS.map((cell, row) => (
              <g key={cell} class={`memory-dots tone-${cell}`} transform={`translate(0 ${(row + 0.5) * ROW})`}>
                {results.map(({ [cell]: step }, index) => {
                  const earlier = results.slice(0, index).filter((other) => other[cell] === step).length;
                  if (step !== null) return <circle key={index} cx={x(step)} cy={fan(earlier)} r={RADIUS} />;
                  const [left, top] = [
                    width - FAILED + 10 + (earlier % 5) * 14,
                    (Math.floor(earlier / 5) % 3) * 12 - 14,
                  ];
                  return <path key={index} d={`M${left} ${top}l8 8m0 -8l-8 8`} />;
                })}
              </g>
            ))}
          </svg>
        )}
      </div>
    </div>
  );
}
