import { useLayoutEffect } from "preact/hooks";
import limits from "../../generated/limits.json";
import { type Run, useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Fold } from "../../platform/ui/Fold";
import { brief } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { t as ui } from "../../platform/ui/strings";
import { Value } from "../../platform/ui/Value";
import { addToTally, CELLS, type Race, raceKey, resultsBySeed } from "./races";
import { SeedPlot } from "./SeedPlot";
import { t } from "./strings";

const SEEDS = limits.memory.seeds.max;

type Props = { race: Race; survey: Run<"memory.survey">; onStart(): void };

function SurveyButton({ race, survey, onStart }: Props) {
  // Each seed is kept as it ends, so Stop keeps what is done.
  useLayoutEffect(() => {
    for (const { seed, passed_at } of survey.progress) addToTally(race, seed, passed_at);
  }, [survey.progress]);
  useLayoutEffect(() => survey.stop, [raceKey(race)]);
  const start = () => {
    onStart();
    survey.start(race);
  };
  if (survey.state !== "running") {
    return (
      <button type="button" class="primary" data-testid="survey" onClick={start}>
        <Icon name="play" />
        {t.survey({ count: SEEDS })}
      </button>
    );
  }
  return (
    <button type="button" data-testid="stop-survey" onClick={survey.stop}>
      <progress aria-label={ui.progress()} value={survey.progress.length / SEEDS} />
      {survey.progress.length} / {SEEDS} · {ui.stop()}
    </button>
  );
}

/** How often and how soon each cell has passed, over the seeds raced with these settings. */
export function Tally(props: Props) {
  const { race } = props;
  const results = resultsBySeed(race);
  const seeds = Object.keys(results);
  const { data } = useCall("memory.tally", { races: Object.values(results) });
  return (
    <div class="memory-tally" data-testid="tally">
      <div class="figure-head">
        <p class="chart-title">
          {t.tallyTitle()} {seeds.length === 0 && <span class="hint">{t.tallyEmpty()}</span>}
        </p>
        {!isHidden("seed") && <SurveyButton {...props} />}
      </div>
      {seeds.length > 0 && (
        <SeedPlot results={Object.values(results)} steps={race.steps}>
          {(cell) => (
            <>
              <Value value={data?.[cell].passed} show={brief} testId={`passed-${cell}`} /> / {seeds.length}
            </>
          )}
        </SeedPlot>
      )}
      {seeds.length > 0 && (
        <Fold summary={t.bySeed()}>
          <div class="scrolls" tabIndex={0}>
            <table aria-label={t.tallyTitle()}>
              <thead>
                <tr>
                  {[t.cell(), t.howSoon(), ...seeds.map((seed) => t.seedNumber({ seed }))].map((name) => (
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
        </Fold>
      )}
    </div>
  );
}
