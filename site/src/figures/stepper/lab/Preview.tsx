import { useSignal } from "@preact/signals";
import { useCall } from "../../../platform/python/hooks";
import { Figure } from "../../../platform/ui/Figure";
import { CellDiagram } from "../CellDiagram";
import { charactersOf } from "../characters";
import { momentOf } from "../moment";
import { Tape } from "../Tape";
import { Transport } from "../Transport";
import { t } from "./strings";

/** A taste of the stepper for the home page. It opens at the moment when the marked character goes in. */
export function Preview() {
  const reading = useCall("stepper.read", { cell: "lstm", characters: charactersOf(t.sample()) });
  const chosen = useSignal<number | null>(null);
  const pointing = useSignal<string | null>(null);
  const { walk, marks = [] } = reading.data ?? {};
  const position = {
    step: Math.min(chosen.value ?? marks[0] + 1, walk?.labels.length ?? 0),
    onStep: (step: number) => {
      chosen.value = step;
    },
  };
  return (
    <Figure narrow title={t.stepperTitle()} sources={[reading]} class="preview">
      {walk && (
        <>
          <Tape labels={walk.labels} marks={marks} {...position} />
          <CellDiagram moment={momentOf(walk, 0, position.step)} pointing={pointing} />
          <Transport steps={walk.labels.length} {...position} />
        </>
      )}
    </Figure>
  );
}
