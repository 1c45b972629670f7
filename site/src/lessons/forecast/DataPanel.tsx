/** What was understood of a series, with every guess and step of preparation open to change. */
import { useRef } from "preact/hooks";
import type { Choices, DataSource, DataUnderstanding } from "../../generated/labs";
import { CarryButton } from "../../lab/data/carried";
import { DataPicker } from "../../lab/data/DataPicker";
import { changed, datasetTitle, ownBytes, withChoices, withJoined } from "../../lab/data/dataset";
import { joinedSource } from "../../lab/data/Joined";
import { Problem } from "../../lab/data/Problem";
import { Understood } from "../../lab/data/Understood";
import type { Picker } from "../../lab/data/usePicker";
import { python } from "../../platform/python/client";
import { lab } from "./lab";

export function DataPanel({ picker }: { picker: Picker<DataSource, DataUnderstanding> }) {
  const { shown, understood, revise } = picker;
  const [{ source }, problem] = [shown, understood?.problem];
  const asked = problem?.of_joined ? joinedSource(source) : source;
  const latest = useRef(source);
  latest.current = source;

  const choose = (change: Choices) => revise(withChoices(shown, change));
  const chooseJoined = (change: Choices) => choose({ joined: changed(source.choices.joined ?? {}, change) });
  const undo = (keys: string[]) =>
    keys.includes("join") ? revise(withJoined(shown)) : choose(Object.fromEntries(keys.map((key) => [key, undefined])));
  const join = (files: File[]) =>
    picker.openFiles(files, (first, second) => withJoined(first, { name: second.source.name, data: second.data }));
  async function drag(low: number, high: number) {
    const range = await python.call("data.dragged", { ...shown, low, high }).catch(() => ({}));
    if (latest.current === source && "start" in range) choose(range);
  }

  return (
    <DataPicker
      {...{ lab, picker }}
      problem={
        problem && (
          <Problem
            problem={problem}
            name={datasetTitle(asked)}
            choices={asked.choices}
            onChoose={problem.of_joined ? chooseJoined : choose}
          >
            {problem.code.startsWith("table.labelled_") && !problem.of_joined && (
              <CarryButton to="classify" name={source.name} data={ownBytes(shown)} />
            )}
          </Problem>
        )
      }
    >
      {understood && (
        <Understood
          {...{ source, understood }}
          onChoose={choose}
          onChooseJoined={chooseJoined}
          onRecipe={(recipe) => revise({ ...shown, source: { ...source, recipe } })}
          onJoin={join}
          onUndo={undo}
          onDrag={drag}
        />
      )}
    </DataPicker>
  );
}
