/** Takes the assignment away as a file, a package or a link. */
import type { ComponentChildren } from "preact";
import { canCopy } from "../../platform/python/copies";
import { useCall } from "../../platform/python/hooks";
import { manifest } from "../../platform/python/parts";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Notice } from "../../platform/ui/Notice";
import { isBare } from "../../student/assignment/format";
import { Handout } from "../Handout";
import { Passage } from "../Passage";
import { PublicAddress, publicAddress } from "../PublicAddress";
import { SaveButton } from "../SaveButton";
import { data, titleOf } from "./draft";
import { fragmentOf, outgoing, saveFullPackage, saveTinyPackage, saveUsbFile } from "./packages";
import { t } from "./strings";

function Channel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Link() {
  const [assignment, address] = [outgoing.value, publicAddress()];
  const packing = useCall("teacher.packed", isBare(assignment) ? null : { assignment });
  const packed = { idle: "", done: packing.data, running: undefined, failed: undefined }[packing.state];
  const link = useCall(
    "teacher.handout",
    address && packed !== undefined ? { address, fragment: fragmentOf(packed), title: titleOf(assignment) } : null,
  );
  const error = packing.error ?? link.error;
  return (
    <>
      <PublicAddress />
      {error !== undefined && <ErrorNotice error={error} />}
      {link.state === "done" && link.data && <Handout {...link.data} snippet="" />}
      <p class="hint">{t.hostedHelp()}</p>
      <SaveButton
        testId="tiny-package"
        label={t.saveTiny()}
        disabled={link.state !== "done" || assignment.lessons.length === 0}
        save={() => saveTinyPackage(packed ?? "")}
      />
    </>
  );
}

/** The whole course, as the build made it. */
function Downloads() {
  if (!manifest.downloads) return null;
  return (
    <p class="row hint">
      {t.wholeCourse()}
      {["gatelab.html", "gatelab-scorm.zip"].map((file) => (
        <a key={file} href={file} download>
          {file}
        </a>
      ))}
    </p>
  );
}

export function Delivery() {
  const { lessons, questions, report, file } = outgoing.value;
  const lacksData = file && !data.value;
  const possible = canCopy && !lacksData;
  return (
    <div class="stack">
      <h2>{t.handOut()}</h2>
      {lessons.length + questions.length === 0 && !report ? (
        <Notice>{t.nothingYet()}</Notice>
      ) : (
        <>
          {!canCopy && <Notice>{t.cannotCopy()}</Notice>}
          {lacksData && <Notice kind="warning">{t.chooseAgain({ name: file })}</Notice>}
          <Channel title={t.usbTitle()}>
            <p class="hint">{t.usbHelp()}</p>
            <SaveButton testId="usb-file" label={t.saveUsb()} disabled={!possible} save={saveUsbFile} />
          </Channel>
          <Channel title={t.fullTitle()}>
            <p class="hint">{lessons.length > 0 ? t.fullHelp() : t.needsLessons()}</p>
            <SaveButton
              testId="full-package"
              label={t.saveFull()}
              disabled={!possible || lessons.length === 0}
              save={saveFullPackage}
            />
            <Fold summary={t.moodle()}>
              <Passage name="lms" />
            </Fold>
          </Channel>
          <Channel title={t.hostedTitle()}>{file ? <p class="hint">{t.noLink()}</p> : <Link />}</Channel>
        </>
      )}
      <Downloads />
    </div>
  );
}
