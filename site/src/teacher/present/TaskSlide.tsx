import { lessons } from "../../lessons";
import { useCall } from "../../platform/python/hooks";
import { formatAddress, parseAddress } from "../../platform/state/address";
import { language } from "../../platform/state/words";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { withAssignment } from "../assignment/draft";
import { Html } from "../Html";
import { knownAddress, PublicAddress } from "../PublicAddress";
import type { Task } from "../plans";
import { Qr } from "../Qr";
import { t as teacherWords } from "../strings";
import { t } from "./strings";

/** What the students now do on their own devices. With no public address, they find the lesson by its number. */
export function TaskSlide({ link, html }: Task) {
  const { route, query } = parseAddress(link);
  const fragment = withAssignment(
    formatAddress({ route, query: language.value === "en" ? { ...query, lang: "en" } : query }),
  );
  const address = knownAddress();
  const { data, state, error } = useCall("teacher.handout", address ? { address, fragment, title: "" } : null);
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
        {error !== undefined && <ErrorNotice error={error} />}
        {handout && !handout.qr && <p class="hint">{t.tooLong()}</p>}
        {handout?.qr && <Qr {...handout.qr} />}
        {handout && (
          <a data-testid="link" href={handout.link} target="_blank" rel="noreferrer">
            {handout.link.replace(/^https?:\/\/|[?#].*/gs, "")}
          </a>
        )}
        {handout?.only_here && <p class="hint">{teacherWords.onlyHere()}</p>}
        <Fold summary={teacherWords.address()} open={!address}>
          <PublicAddress />
        </Fold>
      </div>
    </div>
  );
}
