/** A plan as a Word file, for a teacher to edit. */
import { saveWord } from "../lab/report/files";
import { facts, reportOf, sentences } from "../lab/report/report";
import { answerOf } from "./answers";
import { withAssignment } from "./assignment/draft";
import { knownAddress } from "./PublicAddress";
import { type Ask, type Period, periodsOf, predictionIn, questionOf, STANDARDS, type Stage, textOf } from "./plans";
import { settings } from "./settings";
import { t } from "./strings";

async function askRows(ask: Ask): Promise<[string, string][]> {
  const options = "prediction" in ask ? predictionIn(ask).options.map(({ html }) => textOf(html)) : [];
  return [
    [t.question(), [textOf(questionOf(ask)), options.length > 0 ? `(${options.join(" / ")})` : ""].join(" ")],
    [t.answer(), textOf(await answerOf(ask))],
  ];
}

async function stageTable({ name, minutes, activity, asks, task }: Stage) {
  const rows = await Promise.all(asks.map(askRows));
  return facts(
    [`${name} · ${t.minutes({ minutes })}`, textOf(activity)],
    ...rows.flat(),
    [t.task(), task && textOf(task.html)],
    [t.link(), task && knownAddress() && knownAddress().replace(/[?#].*/s, "") + withAssignment(task.link)],
  );
}

async function section({ title, goal, standards, stages, after }: Period): Promise<Parameters<typeof reportOf>[2][0]> {
  const head = facts(
    [t.goal(), textOf(goal)],
    ...standards.map((code): [string, string] => [t.standards(), STANDARDS[code]()]),
  );
  return [title, [head, ...(await Promise.all(stages.map(stageTable))), sentences(textOf(after))]];
}

export async function savePlan(): Promise<void> {
  const plan = settings.classes.value;
  const { shape } = settings.classes;
  const name = shape.type === "choice" ? shape.options[plan]() : plan;
  await saveWord(reportOf(t.planTitle({ name }), "", await Promise.all(periodsOf(plan).map(section))));
}
