/** What a student does with one question. Python decides each new mark, and the record keeps it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AskedQuestion, Said } from "../generated/labs";
import type { Lesson } from "../lessons/lesson";
import { type Mark, UNTRIED } from "../progress/record";
import { progress, setMark } from "../progress/store";
import { python, Stopped } from "../python/client";

type Reply = { advice?: Said | null; error?: unknown; judged?: string };

export function useAnswer({ id, mark, form }: AskedQuestion, lesson: Lesson) {
  const typed = useSignal("");
  const reply = useSignal<Reply>({});
  const busy = useSignal(false);
  useLayoutEffect(() => {
    typed.value = "";
    reply.value = {};
  }, [mark.round]);

  async function act(ask: (current: Mark, seed: number) => Promise<Reply & { mark: Mark }>) {
    const { seed, marks } = progress.value;
    const current = marks[id] ?? UNTRIED;
    if (busy.value || current.round !== mark.round) return;
    busy.value = true;
    try {
      const result = await ask(current, seed);
      reply.value = result;
      setMark(id, result.mark);
    } catch (error) {
      if (!(error instanceof Stopped)) reply.value = { error };
    }
    busy.value = false;
  }

  function check() {
    const answer = typed.value;
    const own = form === "goal" ? Object.values(lesson.settings) : [];
    const settings = Object.fromEntries(own.map(({ name, value }) => [name, value]));
    const judged = JSON.stringify([answer, settings]);
    // A double click is not a second miss. In a lab, where misses are free, asking again leads to the solution.
    if (judged === reply.value.judged && form !== "goal") return;
    act(async (mark, seed) => ({
      ...(await python.call("quiz.check", { question: id, seed, mark, answer, settings })),
      judged,
    }));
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
