/** A run's score and loss, shaded as far as an earlier checkpoint that is being tried. */
import type { TaskCheckpoint, TaskOverview } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { type ChartProps, type Line, LineChart } from "../../platform/ui/LineChart";
import { Notice } from "../../platform/ui/Notice";
import { Stat } from "../../platform/ui/Value";
import { t, tasks } from "./strings";

export const DIRECTIONS = [
  { id: "one-way", name: t.oneWay, tone: "f", dash: [6, 4] },
  { id: "two-way", name: t.twoWay, tone: "c", dash: undefined },
];

type Props = { overview: TaskOverview; points: TaskCheckpoint[]; step: number };

export function Curves({ overview: { task, steps, baseline }, points, step }: Props) {
  const several = task === "spacing";
  const networks = several ? DIRECTIONS : [{ id: task, name: t.network, tone: "c", dash: undefined }];
  const of = (kind: "score" | "test_loss" | "training_loss", index: number) =>
    points.map((point) => point[kind][index]);
  const each = (kind: "score" | "test_loss"): Line[] =>
    networks.map(({ name, tone, dash }, index) => ({ label: name(), tone, dash, values: of(kind, index) }));
  const floor =
    baseline === null ? [] : [{ label: t.baseline(), tone: "rnn", dash: [2, 3], values: points.map(() => baseline) }];
  const losses: Line[] = [
    { label: t.trainingLoss(), tone: "rnn", dash: [6, 4], values: of("training_loss", 0) },
    { label: t.testLoss(), tone: "c", values: of("test_loss", 0) },
  ];

  const selected: ChartProps["selected"] = step < (points.at(-1)?.step ?? 0) ? [0, step] : undefined;
  const xRange: ChartProps["xRange"] = [0, steps];
  const shared = { x: points.map((point) => point.step), xLabel: t.steps(), xRange, selected };
  const now = points.find((point) => point.step === step);

  return (
    <>
      <div class="shapes-scores row">
        <p class="hint">{tasks[task].score()}</p>
        {networks.map(({ id, name, tone }, index) => (
          <Stat
            key={id}
            label={several ? name() : undefined}
            value={now?.score[index]}
            show={percent}
            tone={tone}
            testId={`score-${id}`}
          />
        ))}
      </div>
      <LineChart
        {...shared}
        title={t.testScore()}
        lines={[...each("score"), ...floor]}
        yRange={[0, 1]}
        showY={percent}
        height={150}
      />
      <LineChart
        {...shared}
        title={several ? t.testLoss() : t.loss()}
        lines={several ? each("test_loss") : losses}
        height={130}
      />
      {now?.memorising && <Notice kind="warning">{t.memorising()}</Notice>}
    </>
  );
}
