/** A run's score and loss, with a line at the checkpoint that is being tried. */
import type uPlot from "uplot";
import type { TaskCheckpoint, TaskOverview } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { type Line, LineChart } from "../../platform/ui/LineChart";
import { Notice } from "../../platform/ui/Notice";
import { colour } from "../../platform/ui/theme";
import { Value } from "../../platform/ui/Value";
import { t, tasks } from "./strings";

export const DIRECTIONS = [
  { id: "one-way", name: t.oneWay, tone: "f", dash: [6, 4] },
  { id: "two-way", name: t.twoWay, tone: "c", dash: undefined },
];

type Props = { overview: TaskOverview; points: TaskCheckpoint[]; step: number };

export function Curves({ overview: { task, steps, baseline }, points, step }: Props) {
  const networks = task === "spacing" ? DIRECTIONS : [{ id: task, name: t.network, tone: "c", dash: undefined }];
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

  const markStep = (plot: uPlot) => {
    if (step === (points.at(-1)?.step ?? 0)) return;
    plot.ctx.fillStyle = colour("mark");
    plot.ctx.fillRect(
      plot.valToPos(step, "x", true) - devicePixelRatio,
      plot.bbox.top,
      2 * devicePixelRatio,
      plot.bbox.height,
    );
  };
  const shared = { x: points.map((point) => point.step), xLabel: t.steps(), decorate: markStep };
  const now = points.find((point) => point.step === step);

  return (
    <>
      <div class="shapes-scores">
        <p class="hint">{tasks[task].score()}</p>
        {networks.map(({ id, name, tone }, index) => (
          <p key={id} class={`stat tone-${tone}`}>
            {networks.length > 1 && <span class="hint">{name()}</span>}
            <Value value={now?.score[index]} show={percent} testId={`score-${id}`} />
          </p>
        ))}
      </div>
      <LineChart
        {...shared}
        title={t.testScore()}
        lines={[...each("score"), ...floor]}
        xRange={[0, steps]}
        yRange={[0, 1]}
        showY={percent}
        height={150}
      />
      <LineChart
        {...shared}
        title={task === "spacing" ? t.testLoss() : t.loss()}
        lines={task === "spacing" ? each("test_loss") : losses}
        xRange={[0, steps]}
        height={130}
      />
      {now?.memorising && <Notice kind="warning">{t.memorising()}</Notice>}
    </>
  );
}
