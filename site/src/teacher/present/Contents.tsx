import { type Slide, skipped, wordsOn } from "./slides";
import { t } from "./strings";

/** The period's topics, to go to one or to leave some out. */
export function Contents({ slides, now, onOpen }: { slides: Slide[]; now: Slide; onOpen(index: number): void }) {
  const toggle = (topic: string) => {
    const others = skipped.value.filter((other) => other !== topic);
    skipped.value = others.length < skipped.value.length ? others : [...others, topic];
  };
  const choose = (button: Element, index: number) => {
    button.closest("details")?.removeAttribute("open");
    onOpen(index);
  };
  const kinds = { question: t.askKind, why: t.explainKind, lab: t.explainKind, task: t.taskKind };
  return (
    <details class="present-contents" data-testid="contents">
      <summary class="button quiet">{t.contents()}</summary>
      <div class="panel">
        <p class="hint">{t.untick()}</p>
        {slides.map(
          (slide, index) =>
            slide.kind !== "title" &&
            slide.kind !== "answer" &&
            slide.topic !== slides[index - 1].topic && (
              <div key={slide.topic} aria-current={slide.topic === now.topic}>
                <input
                  type="checkbox"
                  aria-label={t.show({ words: wordsOn(slide) })}
                  checked={!skipped.value.includes(slide.topic)}
                  onChange={() => toggle(slide.topic)}
                />
                <button type="button" class="quiet" onClick={(event) => choose(event.currentTarget, index)}>
                  <span class="badge">{kinds[slide.kind]()}</span>
                  <span>{wordsOn(slide)}</span>
                </button>
              </div>
            ),
        )}
      </div>
    </details>
  );
}
