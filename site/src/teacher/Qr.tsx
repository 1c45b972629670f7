import type { QrCode } from "../generated/labs";
import { t } from "./strings";

export function Qr({ size, path }: QrCode) {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qr()} data-testid="qr">
      <path d={path} />
    </svg>
  );
}
