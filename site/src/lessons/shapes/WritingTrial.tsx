import { useSignal } from "@preact/signals";
import { visible } from "../../figures/stepper/moment";
import type { WritingTrial } from "../../generated/labs";
import type { Args } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { CopyField } from "../../platform/ui/CopyField";
import { Fold } from "../../platform/ui/Fold";
import { percent, tenths } from "../../platform/ui/format";
import { Bar, Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";
import { type Model, Strangers, type Trial } from "./trial";

function Passage(asked: Args<"shapes.compose">) {
  const { data = "" } = useCall("shapes.compose", asked);
  return <CopyField label={t.passage()} text={data} testId="passage" />;
}

function Written({ prompt, lines, likeliest, strangers }: WritingTrial) {
  return (
    <>
      <ol class="shapes-lines plain-list" data-testid="written" aria-label={t.written()}>
        {lines.map(({ text, finished, copied }, index) => (
          <li key={index}>
            <span>
              <b class="tone-c">{prompt}</b>
              {text}
              {!finished && "…"}
            </span>
            {copied && <span class="badge">{t.copied()}</span>}
          </li>
        ))}
      </ol>
      <div>
        <p class="chart-title">{prompt ? t.likelyAfter({ prompt: prompt.replace(/ $/, "␣") }) : t.likelyFirst()}</p>
        <ul class="shapes-likeliest plain-list">
          {likeliest.map(([character, probability], rank) => (
            <li key={rank} class="tone-c">
              <b>{visible(character)}</b> <Value class="hint" value={probability} show={percent} testId="chance" />
              <Bar share={probability} track />
            </li>
          ))}
        </ul>
      </div>
      <Strangers characters={strangers} />
    </>
  );
}

export function useWritingTrial(model: Model | null): Trial {
  const { prompt, temperature } = settings;
  const draw = useSignal(0);
  const asked = model && { ...model, prompt: prompt.value, temperature: temperature.value, draw: draw.value };
  const { data, error } = useCall("shapes.write", asked);
  const controls = (
    <div class="controls">
      <Control setting={prompt} />
      <Control setting={temperature} show={tenths} />
      <Button label={t.redraw()} testId="redraw" onClick={() => draw.value++} />
    </div>
  );
  const result = data && (
    <>
      <Written {...data} />
      <Fold summary={t.compose()}>{asked && <Passage {...asked} />}</Fold>
    </>
  );
  return { controls, error, result, text: data && data.prompt + data.lines[0].text };
}
