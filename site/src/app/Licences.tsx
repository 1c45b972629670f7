import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadPart } from "../platform/python/parts";
import { ErrorNotice } from "../platform/ui/Figure";
import { t } from "./strings";

export function Licences() {
  const loaded = useSignal<{ text?: unknown; error?: unknown }>({});
  useEffect(() => {
    loadPart("notices")[0].then(
      (text) => (loaded.value = { text }),
      (error) => (loaded.value = { error }),
    );
  }, []);
  const { text, error } = loaded.value;
  return (
    <div class="home">
      <h1>{t.licences()}</h1>
      {error ? <ErrorNotice error={error} /> : null}
      <pre class="licences" lang="en">
        {String(text ?? "")}
      </pre>
    </div>
  );
}
