import * as v from "valibot";
import { isSingleFile, manifest } from "../platform/python/parts";
import { stored } from "../platform/state/storage";
import { Button } from "../platform/ui/Button";
import { TextField } from "../platform/ui/inputs";
import { Notice } from "../platform/ui/Notice";
import { t } from "./strings";

const LONGEST = 500;
const typed = stored<string | null>("public-address", null, { keep: "device", check: v.string() });

/** What the teacher entered, or else the build's setting. Python checks it. */
export const publicAddress = (): string => (typed.value ?? manifest.publicUrl).trim();

const hosted = location.protocol.startsWith("http") && !manifest.scorm && !isSingleFile;
const ownAddress = location.href.replace(/[?#].*/s, "");

/** For where nobody can be asked: the public address, or else this page's own. */
export const knownAddress = (): string => publicAddress() || (hosted ? ownAddress : "");

export function PublicAddress() {
  const change = (address: string) => (typed.value = address);
  return (
    <>
      <TextField label={t.address()} value={typed.value ?? manifest.publicUrl} onChange={change} limit={LONGEST} />
      {!publicAddress() && (
        <Notice>
          <p>{t.askAddress()}</p>
          {hosted && <Button label={t.useThisAddress()} onClick={() => change(ownAddress)} />}
        </Notice>
      )}
    </>
  );
}
