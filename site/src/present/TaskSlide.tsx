import { lessons } from "../lessons";
import { useCall } from "../python/hooks";
import { formatAddress, parseAddress } from "../state/address";
import { language } from "../state/words";
import { Html } from "../teacher/Html";
import { knownAddress, PublicAddress } from "../teacher/PublicAddress";
import type { Task } from "../teacher/plans";
import { Qr } from "../teacher/Qr";
import { t as teacherWords } from "../teacher/strings";
import { Fold } from "../ui/Fold";
import { t } from "./strings";

/** What the students now do on their own devices. With no public address, they find the lesson by its number. */
export function TaskSlide({ link, html }: Task) {
  const { route, query } = parseAddress(link);
  const fragment = formatAddress({ route, query: language.value === "en" ? { ...query, lang: "en" } : query });
  const address = knownAddress();
  const { data, state } = useCall("teacher.handout", address ? { address, fragment, title: "" } : null);
  const handout = state === "done" ? data : undefined;
  const lesson = lessons.find((one) => one.route === route);
  return (
    <div class="present-words present-task">
      <div>
        <p class="present-eyebrow">{t.yourTurn()}</p>
        {lesson && <h2>{t.lesson({ number: lesson.number, title: lesson.title() })}</h2>}
        <Html class="" html={html} />
      </div>
      <div class="present-code">
        {handout?.qr && <Qr {...handout.qr} />}
        {handout && <p data-testid="link">{handout.link.replace(/^https?:\/\/|#.*/gs, "")}</p>}
        {handout?.only_here && <p class="hint">{teacherWords.onlyHere()}</p>}
        <Fold summary={teacherWords.address()}>
          <PublicAddress />
        </Fold>
      </div>
    </div>
  );
}
