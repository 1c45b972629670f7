/** “Until when?”: the boxes in which the student asks about the future. */
import type { ComponentChildren } from "preact";
import type { ForecastAxis, RunView } from "../../generated/labs";
import type { Answer } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ErrorNotice } from "../../platform/ui/Figure";
import { NumberField, TextField } from "../../platform/ui/inputs";
import { stepUnit, timeTitle } from "./describe";
import { settings } from "./settings";
import { t } from "./strings";

type Props = {
  axis?: ForecastAxis;
  view?: RunView;
  /** How many steps the question in the boxes comes to. */
  steps?: Answer<number | null>;
  onAsk?(): void;
  /** The button that asks. */
  children?: ComponentChildren;
};

/** A date or a number of steps. Each empties the other, and the box of steps shows what a date comes to. */
function Reach({ axis, steps, view }: Props) {
  const { until, ahead } = settings;
  const dated = axis?.first_time !== null || until.value !== "";
  const count = ahead.value || (steps?.state === "done" && steps.data) || view?.figure?.lead || settings.horizon.value;
  return (
    <>
      {dated && !isHidden(until.name) && (
        <TextField
          name={until.name}
          label={axis?.last_time ? t.untilAfter({ time: timeTitle(axis.last_time, axis) }) : t.untilExample()}
          value={until.value}
          limit={24}
          onChange={(text) => ([until.value, ahead.value] = [text, 0])}
        />
      )}
      {ahead.shape.type === "number" && !isHidden(ahead.name) && (
        <NumberField
          {...ahead.shape}
          min={1}
          name={ahead.name}
          label={(dated ? t.orSteps : t.howManySteps)({ unit: stepUnit(axis) })}
          value={count}
          onChange={(next) => ([until.value, ahead.value] = ["", next])}
        />
      )}
    </>
  );
}

export function Question({ onAsk, children, ...props }: Props) {
  if (isHidden("future")) return null;
  const { first, last, take } = settings;
  // A year's row is already its summer's mean or its total.
  const hasSpans = (props.axis?.first_time !== null && props.axis?.step !== "year") || first.value || last.value;
  function submit(event: Event) {
    event.preventDefault();
    onAsk?.();
  }
  return (
    <>
      <form class="controls bench-question" onSubmit={submit}>
        <Reach {...props} />
        {hasSpans && [first, last, take].map((setting) => <Control key={setting.name} setting={setting} compact />)}
        {children}
      </form>
      {props.steps?.error !== undefined && <ErrorNotice error={props.steps.error} />}
    </>
  );
}
