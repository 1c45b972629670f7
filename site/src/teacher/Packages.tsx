/** The files that a teacher takes away: the two that the build makes, and a tiny SCORM package made here. */
import { useSignal } from "@preact/signals";
import { lessons } from "../lessons";
import { python } from "../python/client";
import { loadPart, manifest } from "../python/parts";
import { formatAddress } from "../state/address";
import { language } from "../state/words";
import { download } from "../ui/download";
import { ErrorNotice, Figure } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { Toggle } from "../ui/inputs";
import { Notice } from "../ui/Notice";
import { PublicAddress, publicAddress } from "./PublicAddress";
import { settings } from "./settings";
import { t } from "./strings";

export function Downloads() {
  if (!manifest.downloads) return <Notice>{t.noDownloads()}</Notice>;
  return (
    <div class="row">
      {Object.entries({ "gatelab.html": t.singleFile, "gatelab-scorm.zip": t.fullPackage }).map(([file, label]) => (
        <a key={file} class="button" href={file} download>
          <Icon name="download" />
          {label()}
        </a>
      ))}
    </div>
  );
}

async function downloadTiny(): Promise<void> {
  const chosen = lessons.filter(({ route }) => settings.chosen.value.includes(route));
  const numbers = chosen.map(({ number }) => number);
  const zip = await python.call("teacher.tiny_package", {
    address: publicAddress(),
    fragment: formatAddress({ route: chosen[0]?.route ?? "", query: language.value === "en" ? { lang: "en" } : {} }),
    lessons: chosen.map(({ route }) => route),
    title: t.packageTitle({ lessons: numbers.join(", ") }),
    script: `(${await loadPart("launcher")[0]})();`,
  });
  download(`gatelab-scorm-${numbers.join("-")}.zip`, new Uint8Array(zip), "application/zip");
}

export function TinyPackage() {
  const outcome = useSignal<{ done?: boolean; error?: unknown }>({});
  const { chosen } = settings;
  const make = () => {
    outcome.value = {};
    downloadTiny().then(
      () => (outcome.value = { done: true }),
      (error) => (outcome.value = { error }),
    );
  };
  return (
    <Figure narrow title={t.tinyTitle()} sources={[]}>
      <p>{t.tinyHelp()}</p>
      <PublicAddress />
      <fieldset class="teacher-checks">
        <legend>{t.chosen()}</legend>
        {lessons.map(({ route, number, title }) => (
          <Toggle
            key={route}
            label={`${number}. ${title()}`}
            value={chosen.value.includes(route)}
            onChange={(on) =>
              (chosen.value = on ? [...chosen.value, route] : chosen.value.filter((other) => other !== route))
            }
          />
        ))}
      </fieldset>
      <div class="row">
        <button type="button" class="primary" data-testid="tiny-package" onClick={make}>
          <Icon name="download" />
          {t.downloadTiny()}
        </button>
      </div>
      {outcome.value.done && <Notice kind="good">{t.downloaded()}</Notice>}
      {outcome.value.error ? <ErrorNotice error={outcome.value.error} /> : null}
    </Figure>
  );
}
