import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { settings } from "./settings";
import { t } from "./strings";

export function ContextFigure() {
  const glimpse = useCall("series.glimpse", {
    openings: [t.openingOne(), t.openingTwo()],
    between: [t.filler1(), t.filler2(), t.filler3(), t.filler4()].slice(0, settings.between.value),
    ending: t.ending(),
    window: settings.window.value,
  });
  const data = glimpse.data;
  const answers = [t.answerOne(), t.answerTwo()];
  return (
    <Figure narrow title={t.contextTitle()} sources={[glimpse]}>
      <div class="controls">
        <Control setting={settings.between} />
        <Control setting={settings.window} />
      </div>
      {data?.stories.map((words, story) => {
        const text = words.map((word, place) => (place === data.clue ? <mark key={place}>{word}</mark> : word));
        const part = (from: number, to?: number) => text.slice(from, to).flatMap((word) => [word, " "]);
        return (
          <p key={story} class="series-story">
            {data.first_seen > 0 && (
              <span class="tone-x">
                {part(0, data.first_seen)}
                <span class="unseen">{t.outside()}</span>
              </span>
            )}
            <span class="series-window">{part(data.first_seen)}</span>{" "}
            <b class={`series-blank ${data.same ? "tone-error" : "tone-good"}`} data-testid="blank">
              {data.same ? "?" : answers[story]}
            </b>
          </p>
        );
      })}
      {data && (
        <Notice kind={data.same ? "warning" : "good"}>
          {(data.same ? t.blind : t.seen)({ distance: data.distance })}
        </Notice>
      )}
    </Figure>
  );
}
