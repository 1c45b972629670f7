/** Any cell of the network being tried, in the stepper. */
import { useSignal } from "@preact/signals";
import { Stepper } from "../../figures/stepper/Stepper";
import type { TaskCell } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Select } from "../../platform/ui/inputs";
import { t, tasks } from "./strings";
import type { Model } from "./trial";

export function Inside({ setup, step, text }: Model & { text: string | undefined }) {
  const chosen = useSignal(0);
  const { data, error } = useCall(
    "shapes.inside",
    text === undefined ? null : { setup, step, text, chosen: chosen.value },
  );
  if (error) return <ErrorNotice error={error} />;
  if (!data) return <div aria-busy="true" />;

  const nameOf = ({ network, name }: TaskCell) => {
    const layer = { layer: name.replace(/\D/g, "") };
    if (name.startsWith("encoder")) return t.encoderLayer(layer);
    if (name.startsWith("decoder")) return t.decoderLayer(layer);
    if (name.endsWith("reverse")) return t.backwardLayer(layer);
    return (setup.task === "writing" ? t.plainLayer : network === 0 ? t.oneWayLayer : t.forwardLayer)(layer);
  };
  const picker = data.cells.length > 1 && (
    <Select
      bare
      name="part"
      label={t.part()}
      value={data.chosen}
      options={data.cells.map((cell, index) => [index, nameOf(cell)])}
      onChange={(index) => (chosen.value = index)}
    />
  );
  return (
    <div class="stack">
      <p class="hint">{tasks[setup.task].inside()}</p>
      <Stepper walk={data.walk} input={picker} />
    </div>
  );
}
