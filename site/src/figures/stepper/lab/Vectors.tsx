import type { Reading } from "../../../generated/labs";
import { isHidden } from "../../../platform/state/page";
import { brief } from "../../../platform/ui/format";
import { Value } from "../../../platform/ui/Value";
import { momentOf, toneOf, visible } from "../moment";
import { INPUT_NAMES, t } from "./strings";

/** How this step's character became x and, with several units, the states as vectors. */
export function Vectors({ reading, step, unit }: { reading: Reading; step: number; unit: number }) {
  const { walk, numbers } = reading;
  const units = walk.values.h.map((_, index) => momentOf(walk, index, step));
  const states = units.length === 1 ? [] : Object.keys(walk.start).reverse();
  return (
    <div class="vectors spread">
      <p class="row tone-x">
        {step > 0 && (
          <span>
            <b class="tone-h">{visible(walk.labels[step - 1])}</b>{" "}
            <span class="hint">{t.numbered({ number: numbers[step - 1] })} →</span>
          </span>
        )}
        <var>x</var> =
        <span class="vector-items">
          {INPUT_NAMES.map((name, index) => (
            <span key={index}>
              <span class="hint">{name()}</span> <Value value={walk.xs[step - 1]?.[index]} show={brief} />
            </span>
          ))}
        </span>
      </p>
      {states.map((name) => (
        <p key={name} class={`row tone-${toneOf(walk.cell, name)}`}>
          <var>{name}</var> =
          <span class="vector-items">
            {units.map((moment, index) => (
              <Value key={index} class={index === unit ? "selected" : ""} value={moment.now(name)} />
            ))}
          </span>
        </p>
      ))}
      {states.length === 0 && !isHidden("marks") && <p class="hint">{t.markHint()}</p>}
    </div>
  );
}
