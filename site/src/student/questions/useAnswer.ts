/** What a student does with one question. Python decides each new mark, and the notebook keeps it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AskedQuestion, Finding, QuestionVerdict } from "../../generated/labs";
import { python, Stopped } from "../../platform/python/client";
import type { Lesson } from "../lesson";
import { changeMarks } from "../progress/store";

export function useAnswer({ id: question, mark, form }: AskedQuestion, lesson: Lesson) {
  const typed = useSignal("");
  const reply = useSignal<{ advice?: Finding | null; error?: unknown }>({});
  const busy = useSignal(false);
  useLayoutEffect(() => {
    typed.value = "";
    reply.value = {};
  }, [mark.round]);

  async function act(ask: Parameters<typeof changeMarks<QuestionVerdict>>[0]) {
    if (busy.value) return;
    busy.value = true;
    try {
      reply.value = { advice: (await changeMarks(ask))?.advice };
    } catch (error) {
      if (!(error instanceof Stopped)) reply.value = { error };
    }
    busy.value = false;
  }

  function check() {
    const own = form === "goal" ? Object.values(lesson.settings) : [];
    const settings = Object.fromEntries(own.map(({ name, value }) => [name, value]));
    act((given) => python.call("quiz.check", { ...given, question, answer: typed.value, settings }));
  }
  const goOn = (step: "show" | "renew") => () =>
    act((given) => python.call("quiz.go_on", { ...given, question, step }));

  return { typed, ...reply.value, busy: busy.value, check, show: goOn("show"), renew: goOn("renew") };
}
