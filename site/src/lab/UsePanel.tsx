/** Use a model: any run or model file, and new data, in either order. The lab draws the answers. */
import { type ComponentChildren, Fragment } from "preact";
import { python } from "../platform/python/client";
import { OpenButton, useAction } from "../platform/ui/actions";
import { Select } from "../platform/ui/inputs";
import type { Dataset, Source } from "./data/files";
import { readFiles, Sources } from "./data/Sources";
import type { Lab } from "./lab";
import { optionsOf, runTitle } from "./names";
import { t } from "./strings";
import { RemoveButton } from "./Undo";
import type { Made, Run } from "./workspace";

/** `name` is the run's or the file's. `dataset` is missing until the student has given data. */
export type InUse<S extends Source> = { model: Uint8Array; name: string; dataset?: Dataset<S> };

type Props<S extends Source, R extends Run<S>, C extends Made<S>> = {
  lab: Lab<S, R, C>;
  children(inUse: InUse<S>): ComponentChildren;
};

const MODEL_START = /^\{\s*"format":\s*"gatelab-(model|classifier)"/;

export function UsePanel<S extends Source, R extends Run<S>, C extends Made<S>>({ lab, children }: Props<S, R, C>) {
  const { work } = lab;
  const { perform, busy, notice } = useAction();
  const { use, run } = work.focus.value;
  const offers = [
    ...[...work.models.value].map(([id, { name, data }]) => ({ id, name, model: () => data })),
    ...work.runs.value.map((one) => ({ id: one.id, name: runTitle(lab, one), model: () => lab.model(one) })),
  ];
  const offer = offers.find(({ id }) => id === use?.model) ?? offers.find(({ id }) => id === run);
  const [key, given] = [offer?.id ?? "", use?.data && work.has(use.data) ? use.data : undefined];
  const dataset = given && work.datasetOf(given);

  /** The model is read before it is kept, so a bad file changes nothing. */
  async function openModel(file: File) {
    await python.call(`${work.options.name}.admit_model`, { size: file.size });
    const data = new Uint8Array(await file.arrayBuffer());
    await python.call(`${work.options.name}.read_model`, { model: data });
    work.use({ model: { name: file.name, data } });
  }
  // The model that stands in the list is taken with the data, so that no later run takes its place.
  const give = (next: Dataset) => work.use({ model: key, dataset: next as Dataset<S> });
  /** A file that is dropped on the page may be either. */
  async function openFiles(files: File[]) {
    if (MODEL_START.test(await files[0].slice(0, 100).text())) await openModel(files[0]);
    else give(await readFiles(lab, files));
  }

  return (
    <>
      <div class="data-sources">
        <Select
          label={t.model()}
          name="model"
          value={key}
          options={optionsOf(offers, ({ name }) => name, !offer && t.chooseModel())}
          onChange={(model) => perform(() => work.use({ model }))}
        />
        <OpenButton
          label={t.loadModel()}
          testId="model-file"
          disabled={busy}
          onFile={(file) => perform(() => openModel(file))}
        />
        {offer && work.models.value.has(key) && (
          <RemoveButton work={work} id={key} name={offer.name} testId="remove-model" />
        )}
      </div>
      <Sources
        {...{ lab, shown: dataset, label: t.newData(), box: "use", listens: true }}
        onPick={(next) => perform(() => give(next))}
        onFiles={(files) => perform(() => openFiles(files))}
      >
        {given?.file && !work.wasTrainedOn(given) && (
          <RemoveButton
            work={work}
            id={given.file}
            name={work.title(given)}
            label={t.remove()}
            testId="remove-use-data"
          />
        )}
      </Sources>
      {notice}
      {!(offer && dataset) && <p class="bench-empty">{t.useAbout()}</p>}
      {/* What was said of one model or file goes as soon as the next is chosen, so no one types in a box about to go. */}
      <Fragment key={`${key} ${given?.file || given?.source.name}`}>
        {offer && !busy && children({ model: offer.model(), name: offer.name, dataset })}
      </Fragment>
    </>
  );
}
