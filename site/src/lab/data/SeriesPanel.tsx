/** What was understood of a series: the usual choices, the series that they give, and the rarer choices folded below. */
import { useRef } from "preact/hooks";
import type { Choices, DataSource, DataUnderstanding } from "../../generated/labs";
import { python } from "../../platform/python/client";
import { Fold } from "../../platform/ui/Fold";
import type { Lab } from "../lab";
import { ColumnChoices, InputChoices } from "./ColumnChoices";
import { DataPicker } from "./DataPicker";
import { changed, withChoices, withJoined } from "./dataset";
import { FileButton } from "./FileButton";
import { Found } from "./Found";
import { Joined, joinedSource } from "./Joined";
import { CalendarToggles, PeriodChoices, RangeChoices, Steps } from "./Preparing";
import { ReadingChoices } from "./ReadingChoices";
import { RecipeControls } from "./RecipeControls";
import { t } from "./strings";
import type { Picker } from "./usePicker";

type SeriesPicker = Picker<DataSource, DataUnderstanding>;
type Choosers = Record<"onChoose" | "onChooseJoined", (change: Choices) => void>;

export function SeriesPanel({ lab, picker }: { lab: Lab; picker: SeriesPicker }) {
  const { shown, understood } = picker;
  const onChoose = (change: Choices) => picker.revise(withChoices(shown, change));
  const onChooseJoined = (change: Choices) => onChoose({ joined: changed(shown.source.choices.joined ?? {}, change) });
  const ofJoined = understood?.problem?.of_joined && { asked: joinedSource(shown.source), onAnswer: onChooseJoined };
  return (
    <DataPicker {...{ lab, picker }} onAnswer={onChoose} {...ofJoined}>
      {understood && <Understood {...{ picker, understood, onChoose, onChooseJoined }} />}
    </DataPicker>
  );
}

function Understood({
  picker,
  understood,
  onChoose,
  onChooseJoined,
}: Choosers & { picker: SeriesPicker; understood: DataUnderstanding }) {
  const { shown, revise } = picker;
  const { source } = shown;
  const latest = useRef(source);
  latest.current = source;

  const onUndo = (keys: string[]) =>
    keys.includes("join")
      ? revise(withJoined(shown))
      : onChoose(Object.fromEntries(keys.map((key) => [key, undefined])));
  async function onDrag(low: number, high: number) {
    const range = await python.call("data.dragged", { ...shown, low, high }).catch(() => ({}));
    if (latest.current === source && "start" in range) onChoose(range);
  }

  const { found, preparing, problem, credit, settled } = understood;
  const choosing = { source, guesses: understood, onChoose };
  const steps = preparing && { source, options: preparing, onChoose };
  const series = found && (
    <Found
      {...{ source, found, credit }}
      onDrag={source.recipe ? undefined : onDrag}
      onLeaveOut={(ofJoined) => (ofJoined ? onChooseJoined : onChoose)({ outliers: "missing" })}
    />
  );
  if (source.recipe) {
    return (
      <>
        <RecipeControls
          recipe={source.recipe}
          onChange={(recipe) => revise({ ...shown, source: { ...source, recipe } })}
        />
        {series}
      </>
    );
  }
  const inputs = (settled.inputs?.length ?? 0) + (source.choices.calendar?.length ?? 0);
  const joinable = source.kind === "file" && preparing?.span && !source.choices.join;
  return (
    <>
      <div class="controls data-columns">
        <ColumnChoices label={t.value()} {...choosing} />
        {steps && <PeriodChoices {...steps} />}
      </div>
      <Steps steps={understood.steps} onUndo={onUndo} />
      {series}
      <div class="row data-more">
        {settled.value !== undefined && (
          <Fold summary={inputs > 0 ? t.inputsChosen({ count: inputs }) : t.inputs()}>
            <InputChoices {...choosing}>{steps && <CalendarToggles {...steps} />}</InputChoices>
          </Fold>
        )}
        {steps && (
          <Fold summary={t.range()}>
            <RangeChoices {...steps} />
          </Fold>
        )}
        {source.kind === "file" && <ReadingChoices {...choosing} problem={problem?.of_joined ? null : problem} />}
        {joinable && (
          <FileButton label={t.join()} testId="join-file" onFiles={(files) => picker.openFiles(files, withJoined)} />
        )}
      </div>
      <Joined source={source} understood={understood} onChoose={onChooseJoined} />
    </>
  );
}
