/** The Python editor, on CodeMirror. Its looks are in lessons/code/editor.css. */
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export type Options = {
  code: string;
  /** Without these, the code is only shown. */
  editing?: { longest: number; onChange(code: string): void; onTooLong(): void; onRun(): void };
};

export type Editor = {
  setCode(code: string): void;
  /** Tints a line, counted from 1, until the next edit. */
  blame(line: number | null): void;
  describe(attributes: Record<string, string>): void;
  destroy(): void;
};

const fromPage = Annotation.define<boolean>();
const blame = StateEffect.define<number | null>();
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined && !docChanged) return marks;
    if (!line || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "cm-blamed" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents only once the student is at work in the editor. On the way through, or after Escape, it moves on. */
function tabKey() {
  let atWork = false;
  const set = (value: boolean) => () => {
    atWork = value;
  };
  return [
    EditorView.domEventObservers({
      pointerdown: set(true),
      blur: set(false),
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") atWork = key !== "Escape";
      },
    }),
    keymap.of([{ key: "Tab", run: (view) => atWork && indentMore(view), shift: (view) => atWork && indentLess(view) }]),
  ];
}

function editable({ longest, onChange, onTooLong, onRun }: NonNullable<Options["editing"]>) {
  const run = () => {
    onRun();
    return true;
  };
  return [
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    tabKey(),
    keymap.of([{ key: "Mod-Enter", run }, { mac: "Ctrl-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    EditorState.changeFilter.of(({ newDoc, docChanged }) => {
      if (!docChanged || newDoc.length <= longest) return true;
      onTooLong();
      return false;
    }),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((one) => one.docChanged && !one.annotation(fromPage))) onChange(state.doc.toString());
    }),
  ];
}

export function createEditor(parent: HTMLElement, { code, editing }: Options): Editor {
  const attributes = new Compartment();
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      highlightSpecialChars(),
      blamed,
      attributes.of([]),
      editing ? editable(editing) : EditorState.readOnly.of(true),
    ],
  });
  return {
    setCode(next) {
      // Rewriting the text that was just typed would break off an IME's syllable.
      if (next === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: next }, annotations: fromPage.of(true) });
    },
    blame: (line) => view.dispatch({ effects: blame.of(line) }),
    describe: (named) => view.dispatch({ effects: attributes.reconfigure(EditorView.contentAttributes.of(named)) }),
    destroy: () => view.destroy(),
  };
}
