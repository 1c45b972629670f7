import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { loadLazy } from "../../platform/python/parts";
import { Button } from "../../platform/ui/Button";
import { Notice } from "../../platform/ui/Notice";
import { t as ui } from "../../platform/ui/strings";
import type * as Lazy from "./editor.lazy";
import { t } from "./strings";
import "./editor.css";

type Props = Lazy.Options & { label: string; describedBy?: string; blamed?: number | null };

/** Shows plain text until the editor has arrived. */
export function CodeEditor(props: Props) {
  const { code, editing, label, describedBy, blamed = null } = props;
  const box = useRef<HTMLDivElement>(null);
  const editor = useSignal<Lazy.Editor | "failed" | null>(null);
  const attempt = useSignal(0);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    let made: Lazy.Editor | undefined;
    loadLazy<typeof Lazy>("editor").then(
      ({ createEditor }) => {
        if (!box.current) return;
        made = createEditor(box.current, {
          code: latest.current.code,
          editing: editing && {
            ...editing,
            onChange: (next) => latest.current.editing?.onChange(next),
            onRun: () => latest.current.editing?.onRun(),
          },
        });
        editor.value = made;
      },
      () => (editor.value = "failed"),
    );
    return () => made?.destroy();
  }, [attempt.value]);

  const ready = editor.value === "failed" ? null : editor.value;
  useLayoutEffect(() => ready?.setCode(code), [ready, code]);
  useLayoutEffect(() => ready?.blame(blamed), [ready, blamed]);
  useLayoutEffect(() => {
    ready?.describe({ "aria-label": label, tabindex: "0", ...(describedBy && { "aria-describedby": describedBy }) });
  }, [ready, label]);

  const retry = () => {
    editor.value = null;
    attempt.value++;
  };
  return (
    <div class={`code-editor ${editing ? "" : "code-shown"}`} data-testid={editing ? "editor" : "solution"}>
      <div ref={box} />
      {!ready && <pre tabIndex={0}>{code}</pre>}
      {editor.value === "failed" && (
        <Notice kind="error">
          <p>{t.noEditor()}</p>
          <Button label={ui.retry()} onClick={retry} />
        </Notice>
      )}
    </div>
  );
}
