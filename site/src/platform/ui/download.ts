import { signal } from "@preact/signals";

/** KakaoTalk's in-app browser is reported to drop downloads without a word. */
export const inKakaoTalk = /KAKAOTALK/i.test(navigator.userAgent);

export type HeldFile = { name: string; content: BlobPart; save(): void };
/** A download that waits while the student is shown the way out of KakaoTalk. */
export const heldFile = signal<HeldFile | null>(null);

/** Hands the student a file. A sandboxed frame may drop it silently, so offer small texts as selectable text too. */
export function download(name: string, content: BlobPart, type: string): void {
  function save() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  if (inKakaoTalk) heldFile.value = { name, content, save };
  else save();
}
