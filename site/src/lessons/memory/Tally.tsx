import type { ComponentChildren } from "preact";
import { useCall } from "../../python/hooks";
import { brief } from "../../ui/format";
import { Value } from "../../ui/Value";
import { CELLS, type Race, resultsBySeed } from "./races";
import { t } from "./strings";

/** How often and how soon each cell has passed, over the seeds raced with these settings. */
export function Tally({ race, children }: { race: Race; children: ComponentChildren }) {
  const results = resultsBySeed(race);
  const seeds = Object.keys(results);
  const { data } = useCall("memory.tally", { races: Object.values(results) });
  return (
    <div class="memory-tally" data-testid="tally">
      <div class="figure-head">
        <p class="chart-title">
          {t.tallyTitle()} {seeds.length === 0 && <span class="hint">{t.tallyEmpty()}</span>}
        </p>
        {children}
      </div>
      {seeds.length > 0 && (
        <div class="scrolls" tabIndex={0}>
          <table aria-label={t.tallyTitle()}>
            <thead>
              <tr>
                {[t.cell(), t.howOften(), t.howSoon(), ...seeds.map((seed) => t.seedNumber({ seed }))].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {CELLS.map((cell) => (
                <tr key={cell}>
                  <th scope="row" class={`tone-${cell}`}>
                    {cell.toUpperCase()}
                  </th>
                  <td class="memory-sum">
                    <Value value={data?.[cell].passed} show={brief} testId={`passed-${cell}`} /> / {seeds.length}
                  </td>
                  <td class="memory-sum">
                    <Value value={data?.[cell].median_step} show={brief} />
                  </td>
                  {seeds.map((seed) => (
                    <td key={seed}>
                      {results[seed][cell] ?? (
                        <span class="hint" role="img" aria-label={t.failed()}>
                          ✗
                        </span>
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
