/** The one line that stays in view while the notebook needs something from its pupil. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { coverOf } from "../../platform/state/covers";
import { diskExists } from "../../platform/state/disk";
import { href } from "../../platform/state/page";
import { storageLasts } from "../../platform/state/storage";
import { hasOwner, inLms, owner } from "../../platform/state/visit";
import { language } from "../../platform/state/words";
import { useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { adopt, leftBehind, type Offer, offerOf, offers, others, resume, startAfresh } from "./keeping";
import { askOwner, keptBothAtSignIn } from "./OwnerStep";
import { t } from "./strings";
import "./notebook.css";

/** A lesson's number by its route. */
export type Numbers = Record<string, number>;
type Line = { name: string; text: string; buttons?: ComponentChildren };

const dismissed = signal<string[]>([]);

export function describe({ lessons, touched }: Offer, numbers: Numbers): string {
  const list = lessons.flatMap((route) => numbers[route] ?? []).sort((a, b) => a - b);
  const form = { month: "long", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  const time = touched ? new Date(touched).toLocaleString(language.value, form) : t.earlier();
  return list.length > 0 ? t.offerLessons({ time, lessons: list.join(", ") }) : t.offerResults({ time });
}

function withoutOwner(numbers: Numbers): Line | null {
  const [here, [offer]] = [offerOf(owner.value), offers.value];
  const signIn = (testId: string) => (
    <Button testId={testId} label={here ? t.giveName() : t.openMine()} onClick={() => askOwner()} />
  );
  if (others.value.some((cover) => cover.damaged && cover.name))
    return { name: "damaged", text: t.damagedCover(), buttons: signIn("resume") };
  if (offer && !here?.reopened) {
    const more = offers.value.length > 1 && (
      <a class="button quiet" href={href("notebook")}>
        {t.otherWork()}
      </a>
    );
    const carryOn = <Button testId="resume" label={t.resume()} onClick={() => resume(offer.id)} />;
    const buttons = [carryOn, signIn("ask-owner"), more];
    return { name: `offer ${Boolean(here)}`, text: describe(offer, numbers), buttons };
  }
  if (here) {
    const afresh = here.reopened && <Button testId="afresh" class="quiet" label={t.afresh()} onClick={startAfresh} />;
    return { name: "marks", text: t.nameMarks(), buttons: [signIn("ask-owner"), afresh] };
  }
  const anyNamed = others.value.some(({ name, lock }) => name || lock);
  return anyNamed ? { name: "named", text: t.offerNamed(), buttons: signIn("resume") } : null;
}

export function KeepingBar({ numbers }: { numbers: Numbers }) {
  const { perform, notice } = useAction();
  const left = leftBehind.value === null ? null : offerOf(leftBehind.value);
  const toFile = (
    <a class="button" href={href("notebook")}>
      {t.toFile()}
    </a>
  );
  const lines: (Line | null | false)[] = [
    !storageLasts.value && offerOf(owner.value) && { name: "not-kept", text: t.notKept(), buttons: toFile },
    keptBothAtSignIn.value > 0 && { name: "both", text: t.keptBoth({ count: keptBothAtSignIn.value }) },
    !inLms.value &&
      left && {
        name: "left",
        text: t.leftBehind({ work: describe(left, numbers) }),
        buttons: <Button testId="adopt" label={t.adopt()} onClick={() => perform(() => adopt(left.id))} />,
      },
    coverOf(owner.value).damaged && {
      name: "damaged",
      text: t.damagedCover(),
      buttons: <Button testId="ask-owner" label={t.giveName()} onClick={() => askOwner()} />,
    },
    diskExists && !hasOwner.value && withoutOwner(numbers),
  ];
  const key = (line: Line) => `${owner.value} ${line.name}`;
  const line = lines.find((one): one is Line => Boolean(one && !dismissed.value.includes(key(one))));
  if (!line) return null;
  const dismiss = () => (dismissed.value = [...dismissed.value, key(line)]);
  return (
    <aside class="keeping-bar" aria-label={t.title()} data-testid="keeping" data-line={line.name}>
      <div class="spread">
        <p role="status">{line.text}</p>
        <div class="row">
          {line.buttons}
          <Button testId="dismiss" class="quiet" label={t.dismiss()} onClick={dismiss} />
        </div>
      </div>
      {notice}
    </aside>
  );
}
