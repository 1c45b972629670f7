/** `#/why`: the course's answer in nine screens. */
import { batch } from "@preact/signals";
import { Button } from "../../platform/ui/Button";
import { isFullScreen, toggleFullScreen } from "../../platform/ui/fullScreen";
import { Icon } from "../../platform/ui/Icon";
import { useSlideKeys } from "../../platform/ui/slideKeys";
import { Screen } from "./Screen";
import { SCENES, type Scene, settings, waitsToRun } from "./settings";
import { t, titles } from "./strings";

function open(scene?: Scene): void {
  if (!scene) return;
  batch(() => {
    settings.scene.value = scene;
    settings.run.value = false;
  });
  scrollTo({ top: 0 });
}

function move(direction: 1 | -1, whole = false): void {
  if (direction > 0 && !whole && waitsToRun(settings.scene.value)) settings.run.value = true;
  else open(SCENES[SCENES.indexOf(settings.scene.value) + direction]);
}

export function WhyPage() {
  useSlideKeys(move);
  const scene = settings.scene.value;
  const index = SCENES.indexOf(scene);
  const waits = waitsToRun(scene);
  const position = t.position({ number: index + 1, count: SCENES.length, title: titles[scene]() });
  const onward = !waits ? t.next() : scene === "race" ? t.race() : t.run();
  return (
    <div class="why">
      <h1>{t.title()}</h1>
      <Screen scene={scene} />
      <nav class="why-bar" aria-label={t.scene()}>
        <Button
          bare
          icon="back"
          label={t.previous()}
          testId="previous"
          aria-disabled={index === 0}
          onClick={() => move(-1)}
        />
        <div class="why-dots" role="img" aria-label={position}>
          {SCENES.map((other, at) => (
            <span key={other} class={at === index ? "now" : at < index ? "past" : undefined} />
          ))}
        </div>
        {document.fullscreenEnabled && !isFullScreen.value && (
          <Button class="quiet why-full" label={t.fullScreen()} onClick={toggleFullScreen} />
        )}
        {index < SCENES.length - 1 && (
          <Button class="primary" label={onward} testId="next" onClick={() => move(1)}>
            <Icon name={waits ? "play" : "next"} />
          </Button>
        )}
      </nav>
    </div>
  );
}
