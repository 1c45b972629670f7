/** A teacher chooses the lessons that count, and takes the choice away as a file, a package or a link. */
import type { ComponentChildren } from "preact";
import { lessons } from "../lessons";
import { canCopy } from "../platform/python/copies";
import { useCall } from "../platform/python/hooks";
import { manifest } from "../platform/python/parts";
import { href } from "../platform/state/page";
import { ErrorNotice, Figure } from "../platform/ui/Figure";
import { Toggle } from "../platform/ui/inputs";
import { Notice } from "../platform/ui/Notice";
import type { Lesson } from "../student/lesson";
import { Handout } from "./Handout";
import { PublicAddress, publicAddress } from "./PublicAddress";
import { fragmentOf, saveFullPackage, saveTinyPackage, saveUsbFile, titleOf } from "./packages";
import { SaveButton } from "./SaveButton";
import { settings } from "./settings";
import { t } from "./strings";

function LessonChoice() {
  const { chosen } = settings;
  return (
    <fieldset class="teacher-checks teacher-lessons">
      <legend>{t.chosen()}</legend>
      {lessons.map(({ route, number, title }) => (
        <Toggle
          key={route}
          name={`counts-${route}`}
          label={`${number}. ${title()}`}
          value={chosen.value.includes(route)}
          onChange={(on) =>
            (chosen.value = on ? [...chosen.value, route] : chosen.value.filter((other) => other !== route))
          }
        />
      ))}
    </fieldset>
  );
}

function Way({ title, help, children }: { title: string; help: string; children: ComponentChildren }) {
  return (
    <section class="teacher-way">
      <h2>{title}</h2>
      <p class="hint">{help}</p>
      {children}
    </section>
  );
}

function Ways({ chosen }: { chosen: Lesson[] }) {
  const address = publicAddress();
  const link = useCall(
    "teacher.handout",
    address ? { address, fragment: fragmentOf(chosen), title: titleOf(chosen) } : null,
  );
  const button = (testId: string, label: string, save: (chosen: Lesson[]) => Promise<void>, possible: boolean) => (
    <SaveButton key={titleOf(chosen)} {...{ testId, label }} disabled={!possible} save={() => save(chosen)} />
  );
  return (
    <>
      {!canCopy && <Notice>{t.cannotCopy()}</Notice>}
      <div class="teacher-ways">
        <Way title={t.usbTitle()} help={t.usbHelp()}>
          {button("usb-file", t.saveUsb(), saveUsbFile, canCopy)}
        </Way>
        <Way title={t.fullTitle()} help={t.fullHelp()}>
          {button("full-package", t.saveFull(), saveFullPackage, canCopy)}
        </Way>
      </div>
      <Way title={t.hostedTitle()} help={t.hostedHelp()}>
        <PublicAddress />
        {link.error !== undefined && <ErrorNotice error={link.error} />}
        {link.state === "done" && link.data && <Handout {...link.data} snippet="" />}
        {button("tiny-package", t.saveTiny(), saveTinyPackage, Boolean(address) && !link.error)}
      </Way>
      <a href={href("class", { lessons: String(chosen.map(({ route }) => route)) })}>{t.seeResults()}</a>
    </>
  );
}

export function Assignments() {
  const chosen = lessons.filter(({ route }) => settings.chosen.value.includes(route));
  const minutes = chosen.reduce((sum, lesson) => sum + lesson.minutes, 0);
  return (
    <Figure title={t.assignmentTitle()} sources={[]}>
      <LessonChoice />
      {chosen.length === 0 ? (
        <Notice>{t.chooseOne()}</Notice>
      ) : (
        <>
          <p>{t.weighing({ count: chosen.length, minutes })}</p>
          <Ways chosen={chosen} />
        </>
      )}
    </Figure>
  );
}

/** The whole course, as the build made it. */
export function Downloads() {
  if (!manifest.downloads) return null;
  return (
    <p class="row">
      {t.wholeCourse()}
      {["gatelab.html", "gatelab-scorm.zip"].map((file) => (
        <a key={file} href={file} download>
          {file}
        </a>
      ))}
    </p>
  );
}
