import { href } from "../platform/state/page";
import { Button } from "../platform/ui/Button";
import { Control } from "../platform/ui/Control";
import { Icon } from "../platform/ui/Icon";
import { Answer } from "./Answer";
import { Html } from "./Html";
import { savePlan } from "./planFile";
import { type Ask, labOf, type Period, periodsOf, questionOf, STANDARDS } from "./plans";
import { firstSlideOf } from "./present/slides";
import { SaveButton } from "./SaveButton";
import { settings } from "./settings";
import { t } from "./strings";

function PeriodPlan({ period, number }: { period: Period; number: number }) {
  const slides = (slide: number) =>
    href("present", { plan: settings.classes.value, class: String(number), slide: String(slide) });
  const question = (ask: Ask, index: number) => (
    <li key={`${period.title} ${index}`}>
      <Html class="plan-question" html={questionOf(ask)} />
      <Answer ask={ask} />
      {labOf(ask) && (
        <a class="teacher-tools" href={slides(firstSlideOf(period, ask) + 1)}>
          {t.openLab()}
        </a>
      )}
    </li>
  );
  return (
    <section class="teacher-class">
      <header class="spread">
        <div>
          <p class="eyebrow">{t.classNumber({ number })}</p>
          <h2>{period.title}</h2>
        </div>
        <a class="button primary teacher-tools" data-testid="present" href={slides(1)}>
          <Icon name="play" />
          {t.present()}
        </a>
      </header>
      <dl class="plan-facts">
        <dt>{t.goal()}</dt>
        <dd>
          <Html html={period.goal} />
        </dd>
        <dt>{t.standards()}</dt>
        <dd>
          {period.standards.map((code) => (
            <p key={code}>{STANDARDS[code]()}</p>
          ))}
        </dd>
      </dl>
      {period.stages.map(({ name, minutes, activity, asks, task }) => (
        <div key={name} class="plan-stage" data-minutes={minutes}>
          <h3>
            {name} <span class="hint">{t.minutes({ minutes })}</span>
          </h3>
          <div>
            <Html html={activity} />
            {task && (
              <div class="plan-task well">
                <a href={task.link}>{t.task()}</a>
                <Html html={task.html} />
              </div>
            )}
          </div>
          <ul class="stack plain-list">{asks.map(question)}</ul>
        </div>
      ))}
      <Html html={period.after} />
    </section>
  );
}

export function PlansSection() {
  return (
    <>
      <div class="row teacher-tools">
        <Control setting={settings.classes} bare />
        <Button label={t.print()} onClick={() => print()} />
        <SaveButton key={settings.classes.value} label={t.savePlan()} testId="plan-file" save={savePlan} />
      </div>
      {periodsOf(settings.classes.value).map((period, index) => (
        <PeriodPlan key={period.name} period={period} number={index + 1} />
      ))}
    </>
  );
}
