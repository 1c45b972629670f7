/** The second file: how it is read, which of its columns come along, and how the two overlap. */
import type { Choices, DataOverlap, DataSource, DataUnderstanding } from "../../generated/labs";
import { ColumnChoices, InputChoices } from "./ColumnChoices";
import { datasetTitle } from "./dataset";
import { TakeChoice } from "./Preparing";
import { ReadingChoices } from "./ReadingChoices";
import { t } from "./strings";

type Props = { source: DataSource; understood: DataUnderstanding; onChoose(change: Choices): void };

export const joinedSource = ({ choices }: DataSource): DataSource => ({
  kind: "file",
  name: choices.join ?? "",
  choices: choices.joined ?? {},
});

/** `onChoose` changes the second file's choices. */
export function Joined({ source, understood, onChoose }: Props) {
  const { joined, found, problem } = understood;
  if (!joined) return null;
  const props = { source: joinedSource(source), guesses: joined, onChoose };
  return (
    <section class="stack panel data-joined" data-testid="data-joined" aria-label={props.source.name}>
      <p class="chart-title">{t.secondFile({ name: props.source.name })}</p>
      {found?.overlap && <Overlap overlap={found.overlap} names={[datasetTitle(source), props.source.name]} />}
      <div class="controls data-columns">
        <ColumnChoices label={t.joinedValue()} {...props} />
        {source.choices.every && (
          <TakeChoice value={props.source.choices.take ?? source.choices.take} onChoose={onChoose} />
        )}
      </div>
      <InputChoices {...props} />
      <ReadingChoices {...props} problem={problem?.of_joined ? problem : null} />
    </section>
  );
}

function Overlap({ overlap: { first, second, shared }, names }: { overlap: DataOverlap; names: string[] }) {
  const [start, end] = [Math.min(first[0], second[0], shared[0]), Math.max(first[1], second[1])];
  const place = ([from, to]: number[]) => {
    const left = Math.min((100 * (from - start)) / (end - start), 99);
    return { left: `${left}%`, width: `${Math.max((100 * (to - from)) / (end - start), 1)}%` };
  };
  const day = (x: number) => new Date(x * 1000).toISOString().slice(0, 10);
  return (
    <dl class="data-overlap" data-testid="data-overlap">
      {[first, second, shared].map((span, index) => (
        <div key={index}>
          <dt>{names[index] ?? t.shared()}</dt>
          <dd class="data-track" aria-hidden="true">
            <span class={index === 2 ? "data-shared" : ""} style={place(span)} />
          </dd>
          <dd>{span.map(day).join(" – ")}</dd>
        </div>
      ))}
    </dl>
  );
}
