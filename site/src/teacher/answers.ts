/** The answers of a plan's questions. A prediction's is computed, as it is for the student. */
import { python } from "../platform/python/client";
import { fillHtml, language } from "../platform/state/words";
import { brief } from "../platform/ui/format";
import { type Ask, predictionIn } from "./plans";

const asked = new Map<string, Promise<string>>();

async function compute(ask: { prediction: string }): Promise<string> {
  const { options, unit = "", reason } = predictionIn(ask);
  const { actual, values } = await python.call("quiz.predictions.outcome", {
    id: ask.prediction,
    language: language.value,
  });
  const words = options.find(({ name }) => name === actual)?.html ?? `${brief(Number(actual))}${unit}`;
  const shown = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? brief(value) : value]);
  return `<p><strong data-testid="actual" data-value="${actual}">${words}</strong></p>${fillHtml(reason, Object.fromEntries(shown))}`;
}

/** As HTML. Each is computed once, since some take a training run. */
export function answerOf(ask: Ask): Promise<string> {
  if (!("prediction" in ask)) return Promise.resolve(ask.answer);
  const key = `${language.value} ${ask.prediction}`;
  const answer = asked.get(key) ?? compute(ask);
  asked.set(key, answer);
  answer.catch(() => asked.delete(key));
  return answer;
}
