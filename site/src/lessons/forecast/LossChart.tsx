import type { Check } from "../../generated/labs";
import { LineChart } from "../../ui/LineChart";
import { label, t } from "./strings";

/** `kept` is the step whose weights the run ended with. */
export function LossChart({ checks, kept }: { checks: Check[]; kept?: number }) {
  const best = checks.map((check) => (check.step === kept ? check.validation : null));
  const losses = checks.flatMap((check) => [check.train, check.validation]);
  return (
    <LineChart
      title={t.loss()}
      x={checks.map((check) => check.step)}
      lines={[
        { label: label("train"), tone: "rnn", values: checks.map((check) => check.train), dash: [5, 3] },
        { label: label("validation"), tone: "o", values: checks.map((check) => check.validation) },
        ...(kept === undefined ? [] : [{ label: t.keptStep(), tone: "ink", values: best, dots: true }]),
      ]}
      xLabel={t.step()}
      xRange={kept === undefined ? [0, checks[0].steps] : undefined}
      height={270}
      log={Math.max(...losses) > 10 * Math.min(...losses)}
    />
  );
}
