/** What the open tabs of this site tell each other. */

type Messages = {
  /** A new tab asks which notebook is open. */
  hello: null;
  open: { owner: string; since: number };
  switched: { from: string; to: string };
  closed: { owner: string; next: string; erased: boolean };
  /** The key of an item that changed. */
  shelved: string;
};

const channel = new BroadcastChannel("gatelab");

export function tellTabs<Type extends keyof Messages>(type: Type, message: Messages[Type]): void {
  channel.postMessage({ type, message });
}

export function hearTabs<Type extends keyof Messages>(type: Type, listen: (message: Messages[Type]) => void): void {
  channel.addEventListener("message", ({ data }) => data?.type === type && listen(data.message));
}
