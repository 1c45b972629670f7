/** Where files, codes and the roll come in. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import limits from "../../generated/limits.json";
import { TextField } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { rejected, roll, take, waiting } from "./room";
import { t } from "./strings";

export const takeFiles = (files?: FileList | null) => take([...(files ?? [])].map((file) => [file.name, file]));

export function Intake() {
  const chooser = useRef<HTMLInputElement>(null);
  const codes = useSignal("");
  const longest = limits.classroom.roll.max;
  return (
    <>
      <div class="class-intake">
        <div class="field">
          <span class="field-label">{t.files()}</span>
          <div class="class-drop">
            <button type="button" class="primary" onClick={() => chooser.current?.click()}>
              {t.choose()}
            </button>
            <span class="hint" role="status">
              {waiting.value > 0 ? t.reading({ count: waiting.value }) : t.drop()}
            </span>
          </div>
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            data-testid="file"
            onChange={({ currentTarget }) => {
              takeFiles(currentTarget.files);
              currentTarget.value = "";
            }}
          />
        </div>
        <div class="field">
          <label class="field-label" for="class-codes">
            {t.codes()}
          </label>
          <textarea
            id="class-codes"
            name="codes"
            rows={2}
            spellcheck={false}
            autocomplete="off"
            placeholder="GLH1.…"
            value={codes.value}
            onInput={(event) => {
              codes.value = event.currentTarget.value;
            }}
          />
          <button
            type="button"
            data-testid="add-codes"
            disabled={!codes.value.trim()}
            onClick={() => take([[t.pasted(), new Blob([codes.value])]])}
          >
            {t.addCodes()}
          </button>
        </div>
        <TextField
          name="roll"
          rows={3}
          label={t.roll()}
          value={roll.value}
          onChange={(text) => {
            roll.value = text;
          }}
          accept={(text) => text.length <= longest}
          limit={longest}
        />
      </div>
      {rejected.value.length > 0 && (
        <Notice kind="error">
          <p>{t.rejected()}</p>
          <ul data-testid="rejected">
            {rejected.value.map(({ source, why }, index) => (
              <li key={index}>
                <strong>{source}</strong>: {why()}
              </li>
            ))}
          </ul>
          <button
            type="button"
            onClick={() => {
              rejected.value = [];
            }}
          >
            {t.dismiss()}
          </button>
        </Notice>
      )}
    </>
  );
}
