import { useRef } from "preact/hooks";
import type { WindowTable } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { replace } from "../../platform/ui/SetAside";
import { Value } from "../../platform/ui/Value";
import { SampleTable } from "./SampleTable";
import { SeriesPlot } from "./SeriesPlot";
import { settings } from "./settings";
import { t } from "./strings";

const reset = () => replace(settings, { values: null, window: null, horizon: null, sample: null });

function SampleCount({ table, length }: { table: WindowTable; length: number }) {
  return (
    <p class="stat">
      <span class="field-label">
        {t.count()} = {t.countRule()}
      </span>
      <span class="value">
        {length} − {settings.window.value} − {settings.horizon.value} + 1 ={" "}
        <Value value={table.y.length} show={brief} testId="samples" />
      </span>
    </p>
  );
}

export function CutLab() {
  const [text, window, horizon] = [settings.values.value, settings.window.value, settings.horizon.value];
  const read = useCall("windows.read", { text });
  // A dragged point shows at once, so that quick key presses do not start from an old answer.
  const dragged = useRef<{ text: string; values: number[] } | null>(null);
  const values = dragged.current?.text === text ? dragged.current.values : read.error ? undefined : read.data;
  const cut = useCall("windows.cut", values ? { values, window, horizon } : null);

  const count = (values?.length ?? 0) - window - horizon + 1;
  const sample = Math.min(settings.sample.value, count);
  const table = count > 0 ? cut.data : undefined;
  const slide = (by: number) => () => (settings.sample.value = sample + by);
  const last = sample + window - 1;
  const edit = (next: number[]) => {
    dragged.current = { text: next.join(", "), values: next };
    settings.values.value = dragged.current.text;
  };

  const tools = <Button label={t.reset()} class="quiet" changes="values" onClick={reset} />;
  return (
    <Figure title={t.cutTitle()} sources={[read, cut]} tools={tools} class="windows-lab">
      <div class="controls">
        <Control setting={settings.values} />
        <Control setting={settings.window} tone="c" />
        <Control setting={settings.horizon} tone="f" />
      </div>
      {values && (
        <div class="windows-body split-wide">
          <div class="stack">
            <SeriesPlot values={values} sample={count > 0 ? sample : null} onEdit={edit} />
            {count > 0 && (
              <div class="row windows-story">
                <Button label={t.back()} icon="back" bare disabled={sample <= 1} onClick={slide(-1)} />
                <Button label={t.next()} class="primary" testId="step" disabled={sample >= count} onClick={slide(1)}>
                  <Icon name="next" />
                </Button>
                <p class="narration" role="status">
                  {t.story({ sample, window, horizon, last, label: last + horizon })}
                </p>
              </div>
            )}
            <p class="hint">{t.dragHint()}</p>
          </div>
          {table && (
            <div class="stack" data-watch>
              <SampleTable table={table} sample={sample} />
              <SampleCount table={table} length={values.length} />
            </div>
          )}
        </div>
      )}
    </Figure>
  );
}
