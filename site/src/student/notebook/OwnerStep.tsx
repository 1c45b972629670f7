/** The one step that gives a notebook its owner, or opens the one that they have. */

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { coverOf } from "../../platform/state/covers";
import { diskExists } from "../../platform/state/disk";
import { hasOwner, owner, waiting } from "../../platform/state/visit";
import { useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { claim, namesakes, notebookOf, type Owner, signIn } from "./keeping";
import { t } from "./strings";
import { LONGEST_NAME, student } from "./student";

// The step waits for a pause, so that it does not cut a word in half.
const PAUSE_MS = 600;
const LONGEST_WAIT_MS = 4000;

const asked = signal<{ name: string; done(): void } | null>(null);
/** How many texts the last signing in found to differ. */
export const keptBothAtSignIn = signal(0);

/** Shows the step. It returns when the step is closed, with or without an owner. */
export const askOwner = (name = ""): Promise<void> => new Promise((done) => (asked.value = { name, done }));

/** Whether personal work can be kept, after asking if need be. */
export async function needOwner(name = ""): Promise<boolean> {
  if (!hasOwner.value && diskExists) await askOwner(name);
  return hasOwner.value || !diskExists;
}

let pause = 0;
let since = 0;
waiting.subscribe(({ size }) => {
  clearTimeout(pause);
  since = size === 0 ? 0 : since || Date.now();
  const wait = Math.min(PAUSE_MS, since + LONGEST_WAIT_MS - Date.now());
  if (size > 0) pause = window.setTimeout(() => asked.value || askOwner(), wait);
});
addEventListener("beforeunload", (event) => waiting.value.size > 0 && event.preventDefault());

function Step({ suggested, close }: { suggested: string; close(): void }) {
  const cover = coverOf(owner.value);
  const given = useSignal<Owner>({ name: cover.name || student.value.name || suggested, pin: "", own: cover.own });
  const problem = useSignal<"noName" | "badPin" | "otherPin" | "samePin" | null>(null);
  const { perform, busy, notice } = useAction();
  const dialog = useRef<HTMLDialogElement>(null);
  const required = waiting.value.size > 0;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Keys meant for the page must not become a name.
    dialog.current?.querySelector<HTMLElement>(required ? "h2" : "input")?.focus();
  }, []);

  const submit = (asNamesake = false) =>
    perform(async () => {
      const { name, pin, own } = given.value;
      const who = { name: name.trim(), pin: pin.normalize("NFKC").trim(), own };
      const known = notebookOf(who);
      if (!who.name) problem.value = "noName";
      else if (!/^(\d{4,8})?$/.test(who.pin)) problem.value = "badPin";
      else if (known && hasOwner.value) problem.value = "samePin";
      else if (!known && !asNamesake && !hasOwner.value && namesakes(who.name).length > 0) problem.value = "otherPin";
      else {
        if (known) keptBothAtSignIn.value = await signIn(known.id, who);
        else await claim(who);
        close();
      }
    });
  const edit = (change: Partial<Owner>) => {
    given.value = { ...given.value, ...change };
    problem.value = null;
  };
  // No password box, which the browser would offer to remember for the next pupil.
  const box = (field: "name" | "pin") => (
    <label class="field text-field">
      <span class="field-label">{t[field]()}</span>
      <input
        type="text"
        name={`owner-${field}`}
        inputMode={field === "pin" ? "numeric" : undefined}
        autocomplete="off"
        maxLength={LONGEST_NAME}
        value={given.value[field]}
        onInput={(event) => edit({ [field]: event.currentTarget.value })}
        // A sandboxed frame forbids submitting a form.
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit()}
      />
    </label>
  );

  return (
    <dialog
      ref={dialog}
      class="owner-step panel"
      aria-labelledby="owner-step"
      data-testid="owner-step"
      onClose={() => (required ? dialog.current?.showModal() : close())}
    >
      <div class="stack">
        <h2 id="owner-step" tabIndex={-1}>
          {hasOwner.value ? t.changeOwner() : t.whose()}
        </h2>
        {!hasOwner.value && <p>{required ? t.whyWriting() : t.whyName()}</p>}
        <div class="owner-boxes columns">
          {box("name")}
          {box("pin")}
        </div>
        <p class="hint">{t.curtain()}</p>
        <div data-testid="own-computer">
          <Toggle name="own-computer" label={t.mine()} value={given.value.own} onChange={(own) => edit({ own })} />
        </div>
        {problem.value && (
          <Notice kind="error">
            {t[problem.value]()}{" "}
            {problem.value === "otherPin" && (
              <Button testId="namesake" label={t.namesake()} onClick={() => submit(true)} />
            )}
          </Notice>
        )}
        {notice}
        <div class="row">
          <Button testId="sign-in" class="primary" label={t.goOn()} disabled={busy} onClick={() => submit()} />
          {!required && <Button class="quiet" label={t.cancel()} onClick={close} />}
        </div>
      </div>
    </dialog>
  );
}

export function OwnerStep() {
  const request = asked.value;
  const close = () => {
    asked.value = null;
    request?.done();
  };
  return request && <Step suggested={request.name} close={close} />;
}
