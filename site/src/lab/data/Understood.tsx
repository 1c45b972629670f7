/** A file that has been read: the usual choices, the series that they give, and the rarer choices folded below. */
import type { Choices, DataSource, DataUnderstanding, SeriesRecipe } from "../../generated/labs";
import { Fold } from "../../platform/ui/Fold";
import { ColumnChoices, InputChoices } from "./ColumnChoices";
import { FileButton } from "./FileButton";
import { Found } from "./Found";
import { Joined } from "./Joined";
import { CalendarToggles, PeriodChoices, RangeChoices, Steps } from "./Preparing";
import { ReadingChoices } from "./ReadingChoices";
import { RecipeControls } from "./RecipeControls";
import { t } from "./strings";

type Props = {
  source: DataSource;
  understood: DataUnderstanding;
  onChoose(change: Choices): void;
  onChooseJoined(change: Choices): void;
  onRecipe(recipe: SeriesRecipe): void;
  onJoin(files: File[]): void;
  onUndo(keys: string[]): void;
  onDrag(low: number, high: number): void;
};

export function Understood({ source, understood, onChoose, onChooseJoined, onRecipe, onJoin, onUndo, onDrag }: Props) {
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
        <RecipeControls recipe={source.recipe} onChange={onRecipe} />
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
        {joinable && <FileButton label={t.join()} testId="join-file" onFiles={onJoin} />}
      </div>
      <Joined source={source} understood={understood} onChoose={onChooseJoined} />
    </>
  );
}
