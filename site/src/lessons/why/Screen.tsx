/** One screen of the story: a few sentences, and the picture as it then stands. Slides show these too. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Arena, Example } from "../../figures/race/Arena";
import { USUAL } from "../../figures/race/races";
import limits from "../../generated/limits.json";
import { python } from "../../platform/python/client";
import { useCall, useJob } from "../../platform/python/hooks";
import { href } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure, IsMainFigure } from "../../platform/ui/Figure";
import { percent } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { Slider } from "../../platform/ui/inputs";
import { Picture } from "./Picture";
import { type Scene, settings } from "./settings";
import { t, texts, titles } from "./strings";
import "./why.css";

/** About as open as the forget gate of lesson 5's whole cell. */
const NEARLY_OPEN = 0.99;
const FRAME_MS = 160;

const wordsOf = (text: string) => text.split(/[ \u3000]+/).filter(Boolean);
const sample = () => ({ words: wordsOf(t.sample()), mark: null, opened: null, keep: 1 });

/** What each scene changes of the sample's reading. */
function asked(scene: Scene) {
  if (scene === "belt") return { opened: [...sample().words.keys()] };
  if (scene === "valve") return { opened: settings.opened.value };
  if (scene === "keep") return { keep: settings.keep.value };
  if (scene !== "own") return {};
  return { words: wordsOf(settings.text.value ?? t.ownSample()), mark: settings.mark.value, keep: NEARLY_OPEN };
}

function Drawn({ scene }: { scene: Scene }) {
  const call = useCall("why.read", { ...sample(), ...asked(scene) });
  const toggle = (word: number) => {
    const opened = settings.opened.value ?? [call.data?.mark ?? 0];
    settings.opened.value = opened.includes(word) ? opened.filter((other) => other !== word) : [...opened, word];
  };
  const mark = (word: number) => (settings.mark.value = word);
  const onPress = scene === "valve" ? toggle : scene === "own" ? mark : undefined;
  return (
    <Figure title={titles[scene]()} sources={[call]} class="why-figure">
      {scene === "own" && <Control bare setting={settings.text} sample={t.ownSample()} />}
      {call.data && <Picture scene={scene} streams={call.data} onPress={onPress} />}
      {scene === "valve" && <p class="why-hint">{t.tapValve()}</p>}
      {scene === "keep" && <Control setting={settings.keep} tone="f" show={percent} />}
    </Figure>
  );
}

/** Training takes a moment, so it is played back slowly enough to watch. */
function Learning() {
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
  const source = { ...run, state: playing ? "running" : run.state, waiting: !frame && !run.error };
  const range = { ...limits.gate_learning.updates, step: every };
  const scrub = (updates: number) => {
    scrubbed.value = updates / every;
    settings.run.value = true;
  };
  return (
    <Figure title={titles.learn()} sources={[source]} class="why-figure">
      {frame && <Picture scene="learn" streams={frame} />}
      {frame && (
        <Slider name="updates" tone="i" label={t.updates()} value={frame.updates} {...range} onChange={scrub} />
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
  const height = Math.max(130, Math.round(innerHeight * (innerWidth < 720 ? 0.22 : 0.4)));
  return (
    <Figure title={titles.race()} sources={[lineUp, run]} class="why-figure why-race">
      {lineUp.data && (
        <>
          <Example {...lineUp.data} />
          <Arena lineUp={lineUp.data} scores={run.progress} steps={USUAL.steps} over={over} height={height} />
          <Button
            class="quiet"
            icon="reset"
            label={t.again()}
            testId="again"
            disabled={!over}
            onClick={() => seed.value++}
          />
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
    <div class="why-ending stack">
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
    if (!words) return piece;
    return (
      <b key={piece} class={`tone-${tone}`}>
        {words}
      </b>
    );
  });
}

const VIEWS: Partial<Record<Scene, typeof Drawn>> = { learn: Learning, race: Race, end: Ending };

export function Screen({ scene }: { scene: Scene }) {
  const View = VIEWS[scene] ?? Drawn;
  const lines = texts[scene]({ distance: USUAL.rules.distance }).split("\n");
  return (
    <section class="why-screen" data-scene={scene}>
      <div class="why-text" aria-live="polite">
        <h2>{titles[scene]()}</h2>
        {lines.map((line) => (
          <p key={line}>{toned(line)}</p>
        ))}
      </div>
      <IsMainFigure.Provider value={true}>
        <View scene={scene} />
      </IsMainFigure.Provider>
    </section>
  );
}

/** The home page's picture. */
export function SideBySide() {
  const call = useCall("why.read", { ...sample(), keep: NEARLY_OPEN });
  return (
    <Figure narrow title={t.homeTitle()} sources={[call]} class="why-home">
      {call.data && <Picture scene="own" streams={call.data} />}
      <p class="hint">{t.handSet()}</p>
    </Figure>
  );
}
