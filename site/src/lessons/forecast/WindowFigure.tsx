/** Any test window of the chosen run, in the stepper, with the trained gates. */
import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { Stepper } from "../../figures/stepper/Stepper";
import { useJobs } from "../../lab/jobs";
import { useCall } from "../../platform/python/hooks";
import { Figure, IsMainFigure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { NumberField, Select, Slider } from "../../platform/ui/inputs";
import { JobControls } from "../../platform/ui/JobControls";
import { timeTitle, transformTitle } from "./describe";
import { lab } from "./lab";
import { t } from "./strings";
import { runArgs, work } from "./workspace";

function layerTitle(name: string): string {
  return (name.endsWith("_reverse") ? t.reverseLayer : t.forwardLayer)({ number: name.replace(/\D/g, "") });
}

export function WindowFigure() {
  const [jobs, alone] = [useJobs(lab), useContext(IsMainFigure)];
  const [number, layer, step] = [useSignal(1), useSignal("layer1"), useSignal(1)];
  const run = work.chosen.value;
  const args = run ? { ...runArgs(run), number: number.value, layer: layer.value } : null;
  const opened = useCall("forecast.gates.open_window", args);
  const { data } = opened;
  if (!run) {
    const train = () => jobs.perform("train", lab.train);
    return (
      <Figure title={t.gatesTitle()} sources={[jobs.source]}>
        <p class="bench-empty">{t.trainForGates({ data: work.title(work.focus.value) })}</p>
        {alone && <JobControls {...jobs.controls} disabled={!work.restored.value} onStart={train} />}
      </Figure>
    );
  }
  if (!data) return <Figure title={t.gatesTitle()} sources={[opened]} />;
  const position = {
    label: t.testWindow({ count: data.count }),
    value: Math.min(number.value, data.count),
    min: 1,
    max: data.count,
    step: 1,
    onChange: (next: number) => (number.value = next),
  };
  return (
    <Figure title={t.gatesTitle()} sources={[opened]}>
      <div class="controls">
        <Slider {...position} name="test-window" />
        <NumberField {...position} bare />
        {data.layers.length > 1 && (
          <Select
            label={t.layer()}
            name="layer"
            value={layer.value}
            options={data.layers.map((name) => [name, layerTitle(name)])}
            onChange={(name) => (layer.value = name)}
          />
        )}
      </div>
      <p data-testid="opened-window" data-value={data.predicted}>
        {t.windowResult({
          number: run.number,
          time: timeTitle(data.time, data.axis),
          predicted: brief(data.predicted, 5),
          actual: brief(data.actual, 5),
        })}{" "}
        <span class="hint">{t.windowInputs({ transform: transformTitle(run.model.settings) })}</span>
      </p>
      <Stepper walk={data.walk} step={step} />
    </Figure>
  );
}
