/** What a student does with one question. Python decides each new mark, and the record keeps it. */
import { batch, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AskedQuestion, Said } from "../../generated/labs";
import { python, Stopped } from "../../platform/python/client";
import type { Lesson } from "../lesson";
import type { Answer } from "../progress/answers";
import { type Mark, UNTRIED } from "../progress/record";
import { answerTo, progress, setAnswer, setMark } from "../progress/store";

type Reply = { advice?: Said | null; error?: unknown };

const MOST_SLIPS = 20;
const LONGEST_ANSWER = 100;

export function useAnswer({ id, mark, form }: AskedQuestion, lesson: Lesson) {
  const typed = useSignal("");
  const reply = useSignal<Reply>({});
  const busy = useSignal(false);
  useLayoutEffect(() => {
    typed.value = "";
    reply.value = {};
  }, [mark.round]);

  type Outcome = Reply & { mark: Mark; noted?: Partial<Answer> };
  async function act(ask: (current: Mark, given: Answer) => Promise<Outcome>) {
    const standing = () => JSON.stringify([progress.value.marks[id] ?? UNTRIED, answerTo(id).seed]);
    const [current, before] = [progress.value.marks[id] ?? UNTRIED, standing()];
    if (busy.value || current.round !== mark.round) return;
    busy.value = true;
    try {
      const { mark, noted, ...said } = await ask(current, answerTo(id));
      // Another tab may have answered, or opened another notebook, meanwhile.
      if (standing() === before) {
        batch(() => {
          reply.value = said;
          setMark(id, mark);
          if (noted) setAnswer(id, noted);
        });
      }
    } catch (error) {
      if (!(error instanceof Stopped)) reply.value = { error };
    }
    busy.value = false;
  }

  function check() {
    const answer = typed.value;
    const own = form === "goal" ? Object.values(lesson.settings) : [];
    const settings = Object.fromEntries(own.map(({ name, value }) => [name, value]));
    act(async (mark, { seed, slips, missed }) => {
      const { slip, ...verdict } = await python.call("quiz.check", { question: id, seed, mark, answer, settings });
      const last = answer.trim().slice(0, LONGEST_ANSWER);
      // In a lab, misses are free and are no slips, and asking again leads to the solution.
      if (slip === null || form === "goal") return { ...verdict, noted: { last } };
      const miss = `${mark.round} ${last}`;
      if (miss === missed) return { ...verdict, mark };
      return { ...verdict, noted: { last, missed: miss, slips: [...slips, slip].slice(0, MOST_SLIPS) } };
    });
  }
  const change = (name: "quiz.show" | "quiz.renew") => () =>
    act(async (mark) => ({ mark: await python.call(name, { mark }) }));

  return {
    typed,
    ...reply.value,
    busy: busy.value,
    check,
    show: change("quiz.show"),
    renew: change("quiz.renew"),
  };
}
