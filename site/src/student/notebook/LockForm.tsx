import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notice } from "../../platform/ui/Notice";
import { keepLocked, unlock } from "./keeping";
import { t } from "./strings";
import { LONGEST_NAME, student } from "./student";

/** Takes a name and a PIN, to keep the open notebook under them or to open the one that has them. */
export function LockForm({ purpose, close }: { purpose: "lock" | "unlock"; close(): void }) {
  const name = useSignal(purpose === "lock" ? student.value.name : "");
  const pin = useSignal("");
  const problem = useSignal<"badLock" | "noMatch" | null>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelectorAll("input")[name.value ? 1 : 0].focus(), []);

  async function submit() {
    const digits = pin.value.normalize("NFKC").trim();
    if (!name.value.trim() || !/^\d{4,8}$/.test(digits)) problem.value = "badLock";
    else if (purpose === "lock") await keepLocked(name.value, digits).then(close);
    else if (await unlock(name.value, digits)) close();
    else problem.value = "noMatch";
  }

  return (
    <form
      ref={form}
      class="lock-form stack"
      // A sandboxed frame forbids submitting a form.
      onKeyDown={(event) =>
        event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement && submit()
      }
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="row">
        <label class="field text-field">
          <span class="field-label">{t.name()}</span>
          <input
            type="text"
            name="lock-name"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={name.value}
            onInput={(event) => {
              name.value = event.currentTarget.value;
            }}
          />
        </label>
        <label class="field text-field">
          <span class="field-label">{t.pin()}</span>
          {/* Not a password box, which the browser would offer to remember for the next pupil. */}
          <input
            type="text"
            name="pin"
            class="pin"
            inputMode="numeric"
            autocomplete="off"
            value={pin.value}
            onInput={(event) => {
              pin.value = event.currentTarget.value;
            }}
          />
        </label>
        <button type="button" class="primary" data-testid={purpose} onClick={submit}>
          {t[purpose]()}
        </button>
        <button type="button" class="quiet" onClick={close}>
          {t.cancel()}
        </button>
      </div>
      {problem.value && <Notice kind="error">{t[problem.value]()}</Notice>}
      {purpose === "lock" && <p class="hint">{t.curtain()}</p>}
    </form>
  );
}
