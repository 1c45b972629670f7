import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

type Props = { onFiles(files: File[]): void; onText(text: string): void; looksLikeData: RegExp };

/** Listens on the whole window: a file dropped beside the target would otherwise replace the page. True while dragging. */
export function useDropAndPaste(props: Props | null): boolean {
  const dragging = useSignal(false);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onDrag = (event: DragEvent) => {
      if (!latest.current || !event.dataTransfer?.types.includes("Files") || event.defaultPrevented) return;
      event.preventDefault();
      dragging.value = event.type === "dragover";
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) latest.current.onFiles(files);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!latest.current) return;
      if (target instanceof Element && target.closest("textarea, input[type=text], [contenteditable]")) return;
      // Excel puts a picture of the cells beside their text. A stray word or link is not data.
      const text = clipboardData?.getData("text/plain") ?? "";
      if (latest.current.looksLikeData.test(text.slice(0, 2000))) latest.current.onText(text);
      else if (clipboardData?.files[0]) latest.current.onFiles([...clipboardData.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, options);
    document.addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, []);
  return dragging.value;
}
