import { lessons } from "../lessons";
import { address } from "../platform/state/address";
import { href, isHidden, page } from "../platform/state/page";
import { language } from "../platform/state/words";
import { IsMainFigure } from "../platform/ui/Figure";
import { Fold } from "../platform/ui/Fold";
import { Guarded } from "../platform/ui/Guarded";
import { Prose } from "../platform/ui/Prose";
import { SetAside } from "../platform/ui/SetAside";
import { type Block, type Lesson, type Prediction, settingsOfLab } from "../student/lesson";
import { Predictions } from "../student/predictions/Predictions";
import { Questions } from "../student/questions/Questions";
import { t } from "./strings";

type FigureProps = { lesson: Lesson; name: string; main: boolean; predictions?: Prediction[] };

export function LessonFigure({ lesson, name, main, predictions = [] }: FigureProps) {
  const { View } = lesson.figures[name];
  return (
    <IsMainFigure.Provider value={main}>
      <div class="figure-slot" data-figure={name}>
        <SetAside settings={settingsOfLab(lesson, name)} />
        <Guarded>
          <View />
          {!isHidden("predictions") && <Predictions lesson={lesson} predictions={predictions} />}
        </Guarded>
      </div>
    </IsMainFigure.Provider>
  );
}

/** A link asks for a figure by its name, or by setting one of its controls. */
const isAskedFor = ({ figures }: Lesson, block: Block) =>
  "figure" in block &&
  (block.figure === page.figure.value || figures[block.figure].settings?.some((name) => name in address.peek().query));

function Blocks({ lesson, blocks }: { lesson: Lesson; blocks: Block[] }) {
  const [main] = Object.keys(lesson.figures);
  // Figures and folds are keyed by what both languages share, so they keep their state when the language changes.
  let folds = 0;
  return (
    <>
      {blocks.map((block, index) => {
        if ("html" in block) {
          return <Prose key={index} html={block.html} />;
        }
        if ("figure" in block) {
          const name = block.figure;
          if (name !== main && isHidden(`figure-${name}`)) return null;
          return <LessonFigure key={name} {...{ lesson, name }} main={name === main} predictions={block.predictions} />;
        }
        const summary = (
          <span data-holds={block.blocks.flatMap((one) => ("figure" in one ? one.figure : [])).join(" ")}>
            {!block.core && <span class="badge">{t.advanced()}</span>} {block.advanced}
          </span>
        );
        return (
          <Fold
            key={`fold-${folds++}`}
            class="advanced"
            summary={summary}
            open={block.blocks.some((one) => isAskedFor(lesson, one))}
          >
            <Blocks lesson={lesson} blocks={block.blocks} />
          </Fold>
        );
      })}
    </>
  );
}

function Neighbours({ lesson }: { lesson: Lesson }) {
  const index = lessons.indexOf(lesson);
  const links = [
    { other: lessons[index - 1], label: t.previous(), rel: "prev" },
    { other: lessons[index + 1], label: t.next(), rel: "next" },
  ];
  return (
    <nav class="neighbours" aria-label={t.neighbours()}>
      {links.map(
        ({ other, label, rel }) =>
          other && (
            <a key={rel} rel={rel} href={href(other.route)}>
              <span class="hint">{label}</span>
              {other.number}. {other.title()}
            </a>
          ),
      )}
    </nav>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  if (page.embed.value) {
    const name = Object.hasOwn(lesson.figures, page.figure.value) ? page.figure.value : Object.keys(lesson.figures)[0];
    return (
      <>
        <h1 class="unseen">{lesson.title()}</h1>
        {[lesson.figures[name].needs ?? [], name].flat().map((shown, index) => (
          <LessonFigure key={shown} lesson={lesson} name={shown} main={index === 0} />
        ))}
      </>
    );
  }
  return (
    <article class="lesson">
      <header class="lesson-head">
        <p class="eyebrow">
          {t.lessonNumber({ number: lesson.number })} · {t.minutes({ minutes: lesson.minutes })}
          {lesson.advanced && <span class="badge">{t.advanced()}</span>}
        </p>
        <h1>{lesson.title()}</h1>
        <p class="lesson-question">{lesson.question()}</p>
      </header>
      <Blocks lesson={lesson} blocks={lesson.prose[language.value]} />
      {!isHidden("questions") && (
        <Guarded>
          <Questions lesson={lesson} />
        </Guarded>
      )}
      <Neighbours lesson={lesson} />
    </article>
  );
}
