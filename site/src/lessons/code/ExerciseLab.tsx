/** The main lab: the seven exercises and their checker. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import tasksEn from "../../../lessons/en/code/tasks.md";
import tasksKo from "../../../lessons/ko/code/tasks.md";
import type { Args } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Icon } from "../../platform/ui/Icon";
import { CodeEditor } from "./CodeEditor";
import { Desk } from "./Desk";
import { canWatch, watch } from "./OwnCell";
import { RunOutput, RunStatus } from "./RunView";
import { useCodeRun } from "./sandbox";
import { settings } from "./settings";
import { type ExerciseName, isSolved, useSheet } from "./sheets";
import { exerciseNames, t } from "./strings";
import { Verdict } from "./Verdict";
import "./code.css";

const NAMES = Object.keys(exerciseNames) as ExerciseName[];
const CORE = 3;

/** From a button that is about to go, and must not take the focus with it. */
function goOn(name: ExerciseName): void {
  settings.exercise.value = name;
  setTimeout(() => document.querySelector<HTMLElement>(`[data-exercise="${name}"]`)?.focus());
}

/** The exercise's section of tasks.md: the task with its hints, and the words on its solution. */
function proseOf(name: ExerciseName): string[] {
  const sections = { ko: tasksKo, en: tasksEn }[language.value];
  const blocks = sections.flatMap((one) => ("advanced" in one && one.advanced === name ? one.blocks : []));
  return blocks.flatMap((block) => ("html" in block ? block.html : []));
}

function ExerciseList({ current }: { current: ExerciseName }) {
  const all = useRef(false);
  all.current ||= NAMES.slice(CORE).some((name) => name === current || isSolved(name));
  return (
    <ol class="row plain-list code-exercises" aria-label={t.exercise()}>
      {NAMES.slice(0, all.current ? undefined : CORE).map((name, index) => (
        <li key={name}>
          <button
            type="button"
            aria-current={name === current}
            data-exercise={name}
            data-solved={isSolved(name) || undefined}
            onClick={() => (settings.exercise.value = name)}
          >
            <span class="code-number">{isSolved(name) ? <Icon name="check" /> : index + 1}</span>
            {exerciseNames[name]()}
            {isSolved(name) && <span class="unseen">{t.solved()}</span>}
          </button>
        </li>
      ))}
      {!all.current && (
        <li>
          <button type="button" data-testid="more-exercises" onClick={() => goOn(NAMES[CORE])}>
            <span class="code-number">+</span>
            {t.further({ count: NAMES.length - CORE })}
          </button>
        </li>
      )}
    </ol>
  );
}

function Onward({ name }: { name: ExerciseName }) {
  const next = [...NAMES.slice(NAMES.indexOf(name)), ...NAMES].find((one) => one !== name && !isSolved(one));
  return (
    <>
      {next && !isHidden("exercise") && (
        <button type="button" data-testid="next-exercise" onClick={() => goOn(next)}>
          {t.nextExercise()} <Icon name="next" />
        </button>
      )}
      {canWatch() && (name === "rnn" || name === "lstm" || name === "gru") && (
        <button type="button" data-testid="watch" onClick={() => watch(name)}>
          {t.watchCell()} <Icon name="down" />
        </button>
      )}
    </>
  );
}

export function ExerciseLab() {
  const name = settings.exercise.value;
  const { source, sheet } = useSheet(name);
  const run = useCodeRun("code.attempt");
  const attempt = useSignal<{ code: string; handedIn: Args<"code.mark"> } | null>(null);
  const handedIn = attempt.value?.handedIn.name === name ? attempt.value.handedIn : null;
  const marking = useCall("code.mark", handedIn);
  const verdict = marking.state === "done" ? marking.data : undefined;

  useLayoutEffect(() => {
    run.clear();
    attempt.value = null;
  }, [name]);
  useLayoutEffect(() => {
    if (verdict?.passed && attempt.value) sheet?.markSolved(attempt.value.code);
  }, [verdict]);

  async function check() {
    if (!sheet) return;
    const [code, seed] = [sheet.code, Math.floor(Math.random() * 2 ** 31)];
    attempt.value = null;
    const outcome = await run.start({ source: code, name, seed });
    if (outcome) attempt.value = { code, handedIn: { name, seed, answers: outcome.answers } };
  }

  const [task, explanation] = proseOf(name);
  const solved = NAMES.filter(isSolved).length;
  // A wrong value on an earlier input says more than the error that a later input raised.
  const showStatus = !handedIn || (marking.state !== "running" && !verdict?.quantity);
  return (
    <Figure
      title={t.exercisesTitle()}
      sources={[source, run.source, ...(handedIn ? [{ ...marking, waiting: false }] : [])]}
      tools={<span class="hint">{t.solvedCount({ solved, count: NAMES.length })}</span>}
      class="code-lab"
    >
      {sheet && !isHidden("exercise") && <ExerciseList current={name} />}
      {sheet && (
        <div class="split-wide code-exercise">
          <div key={name} class="prose code-task" dangerouslySetInnerHTML={{ __html: task }} />
          <div class="stack" data-phase={run.phase}>
            <Desk sheet={sheet} run={run} label={t.check()} onRun={check} />
            {run.phase === "idle" && <p class="code-idle">{t.checkIdle()}</p>}
            {attempt.value && attempt.value.code !== sheet.code && <p class="hint">{t.outdated()}</p>}
            {showStatus && <RunStatus run={run} onRetry={check} />}
            {verdict && <Verdict verdict={verdict} outputs={sheet.outputs} onward={<Onward name={name} />} />}
            <RunOutput run={run} />
            {settings.solution.value && !isHidden("solution") && (
              <Fold key={name} class="fold code-solution" summary={t.solution()}>
                <CodeEditor code={sheet.solution.trimEnd()} label={t.solutionLabel()} />
                <div class="prose" dangerouslySetInnerHTML={{ __html: explanation }} />
              </Fold>
            )}
          </div>
        </div>
      )}
    </Figure>
  );
}
