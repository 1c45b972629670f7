/** A run's test scores beside the baselines', and what they mean. */
import type { Scores as Figures, ResultSummary } from "../../generated/labs";
import { wordCode } from "../../python/wording";
import { fixed, percent } from "../../ui/format";
import { Value } from "../../ui/Value";
import { amount } from "./describe";
import { label, t } from "./strings";

const share = (value: number) => percent(value, 1);

export function ScoreTable({ summary }: { summary: ResultSummary }) {
  const rows: [string, Figures][] = [["network", summary.test], ...Object.entries(summary.baselines)];
  const lowest = Math.min(...rows.map(([, scores]) => scores.mae));
  const always = summary.direction_baseline;
  return (
    <table class="forecast-scores">
      <caption>{t.scoresCaption({ count: fixed(summary.periods.test.samples, 0) })}</caption>
      <thead>
        <tr>
          {[t.method(), "MAE", "RMSE", "MAPE", label("direction")].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, scores]) => (
          <tr key={name} class={name === "network" ? "own" : ""}>
            <th scope="row">{name === "seasonal" ? t.seasonAgo({ season: summary.season ?? "" }) : label(name)}</th>
            <td>
              {scores.mae === lowest && <span class="badge">{t.lowest()}</span>}{" "}
              <Value testId={`mae-${name}`} value={scores.mae} show={amount} />
            </td>
            <td>
              <Value testId={`rmse-${name}`} value={scores.rmse} show={amount} />
            </td>
            <td>
              {scores.mape === null ? (
                t.undefinedScore()
              ) : (
                <Value testId={`mape-${name}`} value={scores.mape} show={(value) => `${fixed(value)}%`} />
              )}
            </td>
            <td>
              <Value
                testId={`direction-${name}`}
                value={name === "last_value" ? null : scores.direction_accuracy}
                show={share}
              />
            </td>
          </tr>
        ))}
        <tr>
          <th scope="row">{label(always.up ? "always_up" : "always_down")}</th>
          <td>–</td>
          <td>–</td>
          <td>–</td>
          <td>
            <Value testId="direction-always" value={always.direction_accuracy} show={share} />
          </td>
        </tr>
      </tbody>
    </table>
  );
}

/** The first finding is the verdict against the last value. */
export function Findings({ summary }: { summary: ResultSummary }) {
  const [verdict, ...others] = summary.findings;
  return (
    <div class="stack" data-testid="findings" data-codes={summary.findings.map(({ code }) => code).join(" ")}>
      <p class={`notice notice-${verdict.code === "forecast.better" ? "good" : "warning"}`}>
        {wordCode(verdict.code, verdict.values)}
      </p>
      {others.length > 0 && (
        <ul class="forecast-findings">
          {others.map(({ code, values }) => (
            <li key={code}>{wordCode(code, values)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
