/** Moves data that was opened in the wrong lab to the right one. */
import { go } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { t } from "./strings";

type Carried = { to: "classify" | "forecast"; name: string; data: Uint8Array };

let carried: Carried | undefined;

/** Gives it once. */
export function takeCarried(lab: Carried["to"]): Carried | undefined {
  const taken = carried?.to === lab ? carried : undefined;
  carried = undefined;
  return taken;
}

export function CarryButton({ label, ...props }: Carried & { label?: string }) {
  function onClick() {
    carried = props;
    go(props.to, { tab: "data" });
  }
  label ??= props.to === "classify" ? t.toClassify() : t.toForecast();
  return <Button label={label} class="primary" testId="carry" onClick={onClick} />;
}
