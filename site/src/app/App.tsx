import { useEffect } from "preact/hooks";
import { lessons } from "../lessons";
import { TermCard } from "../pages/Glossary";
import { lessonNumbers } from "../pages/lessonNumbers";
import { OfflineNote } from "../platform/offline/OfflineNote";
import { href, page } from "../platform/state/page";
import { rejected } from "../platform/state/settings";
import { Guarded } from "../platform/ui/Guarded";
import { Notice } from "../platform/ui/Notice";
import { KeepingBar } from "../student/notebook/KeepingBar";
import { findRelease1 } from "../student/notebook/keeping";
import { OwnerStep } from "../student/notebook/OwnerStep";
import { builderHref } from "../teacher/link";
import { Header } from "./Header";
import { LmsBar } from "./LmsBar";
import { RuntimeStatus } from "./RuntimeStatus";
import { currentRoute } from "./routes";
import { t } from "./strings";
import "./shell.css";
import "./home.css";

function LinkNotice() {
  const names = rejected(Object.values({ ...page, ...currentRoute.value.settings })).map(({ label }) => label());
  if (names.length === 0) return null;
  return (
    <div class="link-notice" data-testid="link-notice">
      <Notice kind="warning">{t.rejected({ names: names.join(", ") })}</Notice>
    </div>
  );
}

function Footer({ route }: { route: string }) {
  return (
    <footer class="site-footer">
      <p>{t.privacy()}</p>
      {lessons.some((lesson) => lesson.route === route) && <a href={builderHref(route)}>{t.share()}</a>}
      <a href={href("teacher")}>{t.teacher()}</a>
      <a href={href("licences")}>{t.licences()}</a>
      <OfflineNote />
    </footer>
  );
}

export function App() {
  const { route, View } = currentRoute.value;
  const framed = page.embed.value;
  // The notebook's own page asks and offers in its own place.
  const isStudents =
    ["", "workbench", "assignment"].includes(route) || lessons.some((lesson) => lesson.route === route);
  useEffect(() => void findRelease1(), []);
  return (
    <>
      {!framed && <Header />}
      {isStudents && <KeepingBar numbers={lessonNumbers} />}
      <OwnerStep />
      <main tabIndex={-1}>
        <div class="banners">
          <RuntimeStatus />
          <LmsBar />
          <LinkNotice />
        </div>
        <Guarded key={route}>
          <View />
        </Guarded>
        <TermCard />
      </main>
      {!framed && <Footer route={route} />}
    </>
  );
}
