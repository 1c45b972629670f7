/** A cell from switches or from the student's own code, and what can be done with it. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type OwnCell, ownCells } from "../../../lab/cells";
import { useCall } from "../../../platform/python/hooks";
import { isHidden } from "../../../platform/state/page";
import { Button } from "../../../platform/ui/Button";
import { Figure } from "../../../platform/ui/Figure";
import { brief } from "../../../platform/ui/format";
import { Select, Toggle } from "../../../platform/ui/inputs";
import { Tabs } from "../../../platform/ui/Tabs";
import { CodeEditor } from "../CodeEditor";
import { Desk } from "../Desk";
import { RunOutput, RunStatus } from "../RunView";
import { useCodeRun } from "../sandbox";
import { settings } from "../settings";
import { useSheet } from "../sheets";
import { CellReport } from "./CellReport";
import { Inside } from "./Inside";
import { KeptCells } from "./KeptCells";
import { Race, useCellRace } from "./Race";
import { STARTS, SWITCHES, type Switch, TABS, t } from "./strings";
import "./workshop.css";

const SWITCHES_OF: Record<keyof typeof STARTS, Switch[]> = {
  lstm: [],
  no_forget: ["no_forget"],
  coupled: ["coupled"],
  peephole: ["peephole"],
  min_gru: ["no_output", "no_U", "no_tanh", "coupled"],
};
const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

function StartingPoint() {
  const on = String(settings.switches.value.toSorted());
  const start = keysOf(STARTS).find((name) => String(SWITCHES_OF[name].toSorted()) === on);
  const options = keysOf(STARTS).map((name): [string, string] => [name, STARTS[name]()]);
  if (!start) options.push(["changed", t.changed()]);
  if (!isHidden("own")) options.push(["own", t.ownCode()]);
  function choose(name: string) {
    settings.own.value = name === "own";
    if (name in SWITCHES_OF) settings.switches.value = SWITCHES_OF[name as keyof typeof STARTS];
  }
  const value = settings.own.value ? "own" : (start ?? "changed");
  return <Select bare name="start" label={t.start()} value={value} options={options} onChange={choose} />;
}

/** `idle` are set, but have nothing to act on. */
function Switches({ idle }: { idle: Switch[] }) {
  const on = settings.switches.value;
  const flip = (name: Switch) => {
    settings.switches.value = keysOf(SWITCHES).filter((one) => on.includes(one) !== (one === name));
  };
  return (
    <fieldset class="workshop-switches">
      <legend class="unseen">{t.switches()}</legend>
      {keysOf(SWITCHES).map((name) => (
        <div key={name}>
          <Toggle
            name={name}
            label={SWITCHES[name]()}
            value={on.includes(name) !== name.startsWith("no_")}
            onChange={() => flip(name)}
          />
          {idle.includes(name) && <p class="hint">{t.idle()}</p>}
        </div>
      ))}
    </fieldset>
  );
}

export function Workshop() {
  const [own, switches] = [settings.own.value, settings.switches.value];
  const { source, sheet } = useSheet("workshop");
  const switched = useCall("code.workshop.switched", { switches });
  const run = useCodeRun("code.trace");
  const traced = useSignal<OwnCell | undefined>(undefined);

  // A traced cell stands only for the code that gave it.
  const written = own ? [traced.value, ...ownCells.items.values()].find((one) => one?.code === sheet?.code) : undefined;
  const cell = own ? written : switched.state === "done" ? switched.data?.cell : undefined;
  const weights = useCall("code.workshop.weights", cell ? { cell } : null);
  const race = useCellRace(cell);
  useEffect(() => {
    if (own) run.warmUp();
  }, [own]);

  async function trace() {
    const made = sheet && (await run.start({ source: sheet.code }))?.cell;
    traced.value = made;
    return made;
  }
  function edit(code: string) {
    sheet?.replace(code);
    run.clear();
    settings.own.value = true;
  }
  function editSwitched() {
    traced.value = cell;
    if (cell) edit(cell.code);
  }

  const counts = weights.data?.counts;
  const idle = switched.state === "done" ? switches.filter((name) => !switched.data?.switches.includes(name)) : [];
  const count = (
    <p
      class="hint"
      role="status"
      data-testid="weight-count"
      data-value={cell && weights.state === "done" ? counts?.own : undefined}
    >
      {own && !cell ? t.notRun() : counts && t.count({ own: brief(counts.own, 7), lstm: brief(counts.lstm, 7) })}
    </p>
  );
  const sources = [source, switched, run.source, ...(cell ? [{ ...weights, waiting: false }] : []), ...race.sources];
  return (
    <Figure title={t.title()} sources={sources} tools={!isHidden("switches") && <StartingPoint />} class="code-lab">
      {own && sheet && (
        <>
          <Desk sheet={sheet} run={run} label={t.run()} onRun={trace} />
          <RunStatus run={run} onRetry={trace} />
          <RunOutput run={run} />
          {count}
        </>
      )}
      {!own && switched.data && (
        <div class="split workshop-bench">
          {!isHidden("switches") && <Switches idle={idle} />}
          <div class="stack code-desk">
            <CodeEditor code={switched.data.cell.code.trimEnd()} label={t.code()} />
            <div class="spread">
              {count}
              <Button label={t.edit()} class="quiet" changes="own" testId="edit-cell" onClick={editSwitched} />
            </div>
          </div>
        </div>
      )}
      <Tabs
        label={t.tab()}
        value={settings.tab.value}
        options={keysOf(TABS).map((name) => [name, TABS[name]()])}
        onChange={(name) => (settings.tab.value = name)}
      >
        {settings.tab.value === "race" && (
          <>
            <Race race={race} cell={cell} ready={async () => cell ?? (own ? trace() : undefined)} />
            <KeptCells onOpen={edit} />
          </>
        )}
        {settings.tab.value === "inside" && cell && weights.data && <Inside cell={cell} weights={weights.data} />}
        {settings.tab.value === "report" && <CellReport />}
      </Tabs>
    </Figure>
  );
}
