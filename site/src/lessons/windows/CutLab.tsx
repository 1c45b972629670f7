import { useRef } from "preact/hooks";
import type { WindowTable } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { Value } from "../../platform/ui/Value";
import { SampleTable } from "./SampleTable";
import { SeriesPlot } from "./SeriesPlot";
import { settings } from "./settings";
import { t } from "./strings";

function reset() {
  for (const setting of [settings.values, settings.window, settings.horizon, settings.sample]) {
    setting.value = setting.fallback;
  }
}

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
  const slide = (to: number) => {
    settings.sample.value = Math.min(Math.max(to, 1), count);
  };
  const edit = (next: number[]) => {
    dragged.current = { text: next.join(", "), values: next };
    settings.values.value = dragged.current.text;
  };

  const tools = !isHidden("values") && (
    <button type="button" class="quiet" onClick={reset}>
      {t.reset()}
    </button>
  );
  return (
    <Figure title={t.cutTitle()} sources={[read, cut]} tools={tools} class="windows-lab">
      <div class="controls">
        <Control setting={settings.values} />
        <Control setting={settings.window} tone="c" />
        <Control setting={settings.horizon} tone="f" />
      </div>
      {values && (
        <div class="windows-body">
          <div class="stack">
            <SeriesPlot values={values} sample={count > 0 ? sample : null} onEdit={edit} />
            {count > 0 && (
              <div class="windows-story">
                <button type="button" aria-label={t.back()} disabled={sample <= 1} onClick={() => slide(sample - 1)}>
                  <Icon name="back" />
                </button>
                <button
                  type="button"
                  class="primary"
                  data-testid="step"
                  disabled={sample >= count}
                  onClick={() => slide(sample + 1)}
                >
                  {t.next()}
                  <Icon name="next" />
                </button>
                <p role="status">
                  {t.story({
                    sample,
                    window,
                    horizon,
                    last: sample + window - 1,
                    label: sample + window - 1 + horizon,
                  })}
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
