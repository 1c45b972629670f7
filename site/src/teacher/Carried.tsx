import { type Query, withSetting } from "../platform/state/address";
import type { Setting } from "../platform/state/settings";
import { Notice } from "../platform/ui/Notice";
import type { Lesson } from "../student/lesson";
import { sendable, settingsOfLink } from "./link";
import { RemoveButton } from "./RemoveButton";
import { t } from "./strings";

function wordsFor({ shape }: Setting, text: string): string {
  if (shape.type === "choice") return shape.options[text]();
  return shape.type === "flag" ? (text === "1" ? t.on() : t.off()) : text;
}

type Props = { lesson: Lesson; query: Query; onChange(query: Query): void };

/** Every setting in the link, whether or not the builder has a control for it, and what had to stay behind. */
export function Carried({ lesson, query, onChange }: Props) {
  const known = settingsOfLink(lesson);
  const carried = Object.entries(sendable(lesson, query));
  const local = Object.entries(lesson.local ?? {}).filter(
    ([name, text]) => (query[name] ?? known[name].fallback) === text,
  );
  const figures = Object.entries(lesson.figures).map(([name, { title }]) => [name, title()]);
  const labels = Object.fromEntries([
    ...Object.values(known).map(({ name, label }) => [name, label()]),
    ...Object.entries(lesson.otherControls ?? {}).map(([name, label]) => [name, label()]),
    ...figures.map(([name, title]) => [`figure-${name}`, title]),
    ["questions", t.questions()],
    ["predictions", t.predictions()],
  ]);
  const shown = (name: string, text: string) => {
    if (name === "figure") return Object.fromEntries(figures)[text] ?? labels[text] ?? text;
    return name === "hide" ? text.replace(/[^,]+/g, (one) => ` ${labels[one] ?? one}`) : wordsFor(known[name], text);
  };
  return (
    <div class="field" data-testid="carried">
      <span class="field-label">{t.carried()}</span>
      {carried.length === 0 && <p class="hint">{t.nothingCarried()}</p>}
      <ul class="teacher-carried row plain-list">
        {carried.map(([name, text]) => (
          <li key={name} data-name={name}>
            <span>
              <b>{labels[name]}</b> {shown(name, text)}
            </span>
            <RemoveButton name={labels[name]} onClick={() => onChange(withSetting(query, name, undefined))} />
          </li>
        ))}
      </ul>
      {local.map(([name, text]) => (
        <Notice key={name} kind="warning">
          {t.notSent({ name: wordsFor(known[name], text) })}
        </Notice>
      ))}
    </div>
  );
}
