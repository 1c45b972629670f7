/** What the open tabs of this site tell each other. */
import { tried } from "../tried";

type Messages = {
  /** A new tab asks what the others have. */
  hello: null;
  open: { owner: string; since: number; signedIn: boolean };
  /** Whether a tab holds work of this notebook that the browser refused. */
  unsaved: { tab: string; owner: string | null };
  /** The key of an item that changed. */
  shelved: string;
};

// Firefox refuses it while cookies are blocked. Nothing is stored then, so tabs have nothing to share.
const channel = tried(() => new BroadcastChannel("gatelab"));

export function tellTabs<Type extends keyof Messages>(type: Type, message: Messages[Type]): void {
  channel?.postMessage({ type, message });
}

export function hearTabs<Type extends keyof Messages>(type: Type, listen: (message: Messages[Type]) => void): void {
  channel?.addEventListener("message", ({ data }) => data?.type === type && listen(data.message));
}
