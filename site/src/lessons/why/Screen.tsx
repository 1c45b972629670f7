/** One screen of the story: a few sentences, and the picture as it then stands. Slides show these too. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Arena, Example } from "../../figures/race/Arena";
import { USUAL } from "../../figures/race/races";
import limits from "../../generated/limits.json";
import { python } from "../../platform/python/client";
import { useCall, useJob } from "../../platform/python/hooks";
import { href } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure, IsMainFigure } from "../../platform/ui/Figure";
import { percent } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { Slider, TextField } from "../../platform/ui/inputs";
import { Picture } from "./Picture";
import { MOST_LETTERS, type Scene, settings } from "./settings";
import { t, texts, titles } from "./strings";
import "./why.css";

/** About as open as the forget gate of lesson 5's whole cell. */
const NEARLY_OPEN = 0.99;
const FRAME_MS = 160;

const wordsOf = (text: string) => text.split(/[ \u3000]+/).filter(Boolean);
const sample = () => ({ words: wordsOf(t.sample()), mark: null, opened: null, keep: 1 });

function asked(scene: Scene) {
  const usual = sample();
  if (scene === "belt") return { ...usual, opened: [...usual.words.keys()] };
  if (scene === "valve") return { ...usual, opened: settings.opened.value };
  if (scene === "keep") return { ...usual, keep: settings.keep.value };
  if (scene !== "own") return usual;
  return {
    ...usual,
    words: wordsOf(settings.text.value ?? t.ownSample()),
    mark: settings.mark.value,
    keep: NEARLY_OPEN,
  };
}

function Drawn({ scene }: { scene: Scene }) {
  const call = useCall("why.read", asked(scene));
  const streams = call.data;
  const cell = scene === "paint" || scene === "back" ? "rnn" : "lstm";
  const toggle = (word: number) => {
    const opened = settings.opened.value ?? [streams?.mark ?? 0];
    settings.opened.value = opened.includes(word) ? opened.filter((other) => other !== word) : [...opened, word];
  };
  const mark = (word: number) => {
    settings.mark.value = word;
  };
  return (
    <Figure title={titles[scene]()} sources={[call]} class="why-figure">
      {scene === "own" && (
        <TextField
          bare
          name="text"
          label={t.text()}
          value={settings.text.value ?? t.ownSample()}
          accept={(text) => text.length <= MOST_LETTERS}
          limit={MOST_LETTERS}
          onChange={(text) => {
            settings.text.value = text;
          }}
        />
      )}
      {streams && (
        <Picture
          key="picture"
          {...{ streams, cell }}
          stream={streams[cell]}
          valves={cell === "lstm" && scene !== "belt"}
          keep={scene === "keep" ? settings.keep.value : undefined}
          backward={scene === "back"}
          beside={scene === "own"}
          onPress={scene === "valve" ? toggle : scene === "own" ? mark : undefined}
        />
      )}
      {scene === "valve" && <p class="why-hint">{t.tapValve()}</p>}
      {scene === "keep" && <Control setting={settings.keep} tone="f" show={percent} />}
    </Figure>
  );
}

/** Training takes a moment, so it is played back slowly enough to watch. */
function Learning() {
  const call = useCall("why.read", sample());
  const run = useJob("why.learning.train");
  useLayoutEffect(() => void run.start({ words: sample().words }), [t.sample(), python.generation.value]);
  const frames = run.progress;
  const scrubbed = useSignal<number | null>(null);
  const played = useSignal(0);
  const playing = settings.run.value && scrubbed.value === null && played.value < frames.length - 1;
  useEffect(() => {
    const timer = playing ? setTimeout(() => played.value++, FRAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, played.value]);
  const frame = frames.at(Math.min(scrubbed.value ?? played.value, frames.length - 1));
  const every = frames[1]?.updates ?? 1;
  const state = playing ? "running" : run.state;
  return (
    <Figure
      title={titles.learn()}
      sources={[call, { ...run, state, waiting: !frame && !run.error }]}
      class="why-figure"
    >
      {call.data && frame && (
        <>
          <Picture
            learned
            valves
            cell="lstm"
            stream={frame.stream}
            streams={{ ...call.data, values: call.data.values.map(() => 0.6) }}
          />
          <Slider
            name="updates"
            tone="i"
            label={t.updates()}
            value={frame.updates}
            {...limits.gate_learning.updates}
            step={every}
            onChange={(updates) => {
              scrubbed.value = updates / every;
              settings.run.value = true;
            }}
          />
        </>
      )}
    </Figure>
  );
}

function Race() {
  const seed = useSignal(USUAL.rules.seed);
  const rules = { ...USUAL.rules, seed: seed.value };
  const lineUp = useCall("race.line_up", { rules });
  const run = useJob("race.run");
  useLayoutEffect(() => {
    if (settings.run.value) run.start({ ...USUAL, rules });
  }, [settings.run.value, seed.value, python.generation.value]);
  const over = run.state === "done";
  return (
    <Figure title={titles.race()} sources={[lineUp, run]} class="why-figure why-race">
      {lineUp.data && (
        <>
          <Example {...lineUp.data} />
          <Arena
            scores={run.progress.length > 0 ? run.progress : [lineUp.data.score]}
            steps={USUAL.steps}
            passMark={lineUp.data.pass_mark}
            over={over}
            height={Math.max(130, Math.round(innerHeight * (innerWidth < 720 ? 0.22 : 0.4)))}
          />
          <button type="button" class="quiet" data-testid="again" disabled={!over} onClick={() => seed.value++}>
            <Icon name="reset" />
            {t.again()}
          </button>
        </>
      )}
    </Figure>
  );
}

function Ending() {
  const term = (tone: string, meaning: string, name: string, sub?: string) => (
    <span class={`tone-${tone}`}>
      <var>
        {name}
        {sub && <sub>{sub}</sub>}
      </var>
      <small>{meaning}</small>
    </span>
  );
  const links = { lstm: t.toLstm, memory: t.toMemory, forecast: t.toForecast, basics: t.toBasics };
  return (
    <div class="why-ending">
      <p class="why-formula">
        {term("c", t.newBelt(), "c", "t")} = {term("f", t.kept(), "f")} × {term("c", t.oldBelt(), "c", "t−1")} +{" "}
        {term("i", t.added(), "i")} × {term("candidate", t.newWord(), "c̃")}
      </p>
      {Object.entries(links).map(([route, label], index) => (
        <a key={route} class={index === 0 ? "button primary" : "button"} href={href(route)}>
          {label()}
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}

function toned(line: string) {
  return line.split(/(\[.+?\]\{\w+\})/).map((piece) => {
    const [, words, tone] = piece.match(/^\[(.+)\]\{(\w+)\}$/) ?? [];
    return words ? (
      <b key={piece} class={`tone-${tone}`}>
        {words}
      </b>
    ) : (
      piece
    );
  });
}

export function Screen({ scene }: { scene: Scene }) {
  return (
    <section class="why-screen" data-scene={scene}>
      <div class="why-text" aria-live="polite">
        <h2>{titles[scene]()}</h2>
        {texts[scene]()
          .split("\n")
          .map((line) => (
            <p key={line}>{toned(line)}</p>
          ))}
      </div>
      <IsMainFigure.Provider value={true}>
        {scene === "learn" ? (
          <Learning />
        ) : scene === "race" ? (
          <Race />
        ) : scene === "end" ? (
          <Ending />
        ) : (
          <Drawn scene={scene} />
        )}
      </IsMainFigure.Provider>
    </section>
  );
}

/** The home page's picture. */
export function SideBySide() {
  const call = useCall("why.read", { ...sample(), keep: NEARLY_OPEN });
  return (
    <Figure narrow title={t.homeTitle()} sources={[call]} class="why-home">
      {call.data && <Picture beside valves cell="lstm" stream={call.data.lstm} streams={call.data} />}
      <p class="hint">{t.handSet()}</p>
    </Figure>
  );
}
