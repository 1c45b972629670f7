/** The frame of every lab figure: its question, its loading state and its errors. */
import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect } from "preact/hooks";
import { Refused } from "../python/client";
import { labIsWaiting, loading, trouble } from "../python/health";
import type { LabState, Source } from "../python/hooks";
import { Breakdown, DownloadFailed } from "../python/parts";
import { wordError } from "../python/wording";
import { Button } from "./Button";
import { Presses, pointAtBadBox } from "./draft";
import { ExportMenu, Offers } from "./exports";
import { percent } from "./format";
import { Notice } from "./Notice";
import { t } from "./strings";
import "./figure.css";

/** Whether the figure inside is its lesson's main lab. */
export const IsMainFigure = createContext(false);

/** The buttons that start something from a figure's settings. */
const RUNS = '.primary, [data-testid="train"]';
const BY_URGENCY: LabState[] = ["failed", "running", "idle", "done"];

export function loadingText(): string {
  if (loading.value === null) return t.computing();
  return loading.value < 1 ? t.downloading({ share: percent(loading.value) }) : t.starting();
}

function Placeholder() {
  return (
    <div class="figure-placeholder">
      <p>{trouble.value ? t.needsPython() : loadingText()}</p>
      {!trouble.value && <progress aria-label={t.progress()} value={loading.value ?? 1} />}
      {!trouble.value && <p class="hint">{t.readOn()}</p>}
    </div>
  );
}

export function ErrorNotice({ error }: { error: unknown }) {
  const detail = error instanceof Refused || error instanceof Breakdown ? undefined : String(error);
  return (
    <Notice kind="error" detail={detail}>
      {wordError(error)}
      {error instanceof DownloadFailed && error.retry && (
        <p>
          <Button label={t.retry()} testId="retry-download" onClick={error.retry} />
        </p>
      )}
    </Notice>
  );
}

type Props = {
  /** The one question that the figure answers. */
  title: string;
  /** The calls and jobs that it shows. Its `data-state` is the most urgent of theirs. */
  sources: Source[];
  /** Controls in the title's row. */
  tools?: ComponentChildren;
  /** As wide as the text, not the page. */
  narrow?: boolean;
  class?: string;
  children?: ComponentChildren;
};

export function Figure({ title, sources, tools, narrow, class: extra = "", children }: Props) {
  const main = useContext(IsMainFigure);
  const titleId = useId();
  const waiting = sources.some((source) => source.waiting);
  const errors = sources.flatMap((source) => source.error ?? []);
  // The page's banner tells of a breakdown.
  const own = errors.filter((error) => !(error instanceof Breakdown));

  const offers = useSignal([]);
  const presses = useSignal(0);
  function guardButtons(event: MouseEvent) {
    const button = (event.target as Element).closest("button");
    if (button?.matches(RUNS) && pointAtBadBox(event.currentTarget as Element)) event.stopPropagation();
    else if (button) presses.value++;
  }

  useLayoutEffect(() => {
    if (!main) return;
    labIsWaiting.value = waiting;
    return () => (labIsWaiting.value = false);
  }, [main, waiting]);

  return (
    <figure
      class={`figure ${narrow ? "" : "wide"} ${extra}`}
      aria-labelledby={titleId}
      onClickCapture={guardButtons}
      data-testid={main ? "lab" : undefined}
      data-state={BY_URGENCY.find((state) => sources.some((source) => source.state === state)) ?? "idle"}
    >
      <Offers.Provider value={offers}>
        <div class="figure-head spread">
          <p class="figure-title" id={titleId}>
            {title}
          </p>
          <div class="row">
            {tools}
            <ExportMenu title={title} />
          </div>
        </div>
        {own.map((error, index) => (
          <ErrorNotice key={index} error={error} />
        ))}
        <Presses.Provider value={presses}>{children}</Presses.Provider>
      </Offers.Provider>
      {(waiting || own.length < errors.length) && <Placeholder />}
    </figure>
  );
}
