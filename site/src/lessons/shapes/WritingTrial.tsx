import { useSignal } from "@preact/signals";
import { visible } from "../../figures/stepper/moment";
import type { Args } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { CopyField } from "../../platform/ui/CopyField";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { fixed, percent } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";
import { type Model, Strangers, type Trial } from "./trial";

function Passage(asked: Args<"shapes.compose">) {
  const { data = "" } = useCall("shapes.compose", asked);
  return <CopyField label={t.passage()} text={data} testId="passage" />;
}

export function useWritingTrial(model: Model | null): Trial {
  const draw = useSignal(0);
  const asked = { prompt: settings.prompt.value, temperature: settings.temperature.value, draw: draw.value };
  const { data, error } = useCall("shapes.write", model && { ...model, ...asked });
  const view = (
    <>
      <div class="controls">
        <Control setting={settings.prompt} />
        <Control setting={settings.temperature} show={(value) => fixed(value, 1)} />
        <button type="button" data-testid="redraw" onClick={() => draw.value++}>
          {t.redraw()}
        </button>
      </div>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        data && (
          <>
            <ol class="shapes-lines" data-testid="written" aria-label={t.written()}>
              {data.lines.map(({ text, finished, copied }, index) => (
                <li key={index}>
                  <span>
                    <b>{data.prompt}</b>
                    {text}
                    {!finished && "…"}
                  </span>
                  {copied && <span class="badge">{t.copied()}</span>}
                </li>
              ))}
            </ol>
            <p class="chart-title">
              {data.prompt ? t.chancesAfter({ prompt: data.prompt.replace(/ $/, "␣") }) : t.chancesFirst()}
            </p>
            <ul class="shapes-chances">
              {data.likeliest.map(([character, chance], rank) => (
                <li key={rank}>
                  <b>{visible(character)}</b> <Value value={chance} show={percent} testId="chance" />
                  <span class="shapes-track tone-c">
                    <span class="bar" style={{ "--share": chance }} />
                  </span>
                </li>
              ))}
            </ul>
            <Strangers characters={data.strangers} />
            <Fold summary={t.compose()}>{model && <Passage {...model} {...asked} />}</Fold>
          </>
        )
      )}
    </>
  );
  return { view, text: data && data.prompt + data.lines[0].text };
}
