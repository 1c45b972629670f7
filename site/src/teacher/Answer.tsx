import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { python, Stopped } from "../platform/python/client";
import { ErrorNotice, loadingText } from "../platform/ui/Figure";
import { answerOf } from "./answers";
import { Html } from "./Html";
import type { Ask } from "./plans";

export function Answer({ ask }: { ask: Ask }) {
  const found = useSignal<{ html?: string; error?: unknown }>({});
  useEffect(() => {
    answerOf(ask).then(
      (html) => (found.value = { html }),
      (error) => (found.value = error instanceof Stopped ? {} : { error }),
    );
  }, [ask, python.generation.value]);
  const { html, error } = "answer" in ask ? { html: ask.answer, error: undefined } : found.value;
  if (error !== undefined) return <ErrorNotice error={error} />;
  if (html !== undefined) return <Html class="plan-answer" html={html} />;
  return (
    <p class="hint" aria-busy="true">
      {loadingText()}
    </p>
  );
}
