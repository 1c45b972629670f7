// Turns a lesson's Markdown into blocks of HTML with the places of its figures. docs/architecture.md has the syntax.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as python } from "@lezer/python";
import MarkdownIt from "markdown-it";
import container from "markdown-it-container";
import temml from "temml";
import { findTerm } from "./glossary.mjs";

const TONES = ["f", "i", "o", "z", "r", "candidate", "c", "h", "x"];
const markdown = new MarkdownIt({ highlight: (code, language) => (language === "python" ? highlight(code) : "") });
const { escapeHtml } = markdown.utils;

function highlight(code) {
  let html = "";
  const write = (text, classes) => {
    html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  highlightCode(code, python.parse(code), classHighlighter, write, () => write("\n"));
  return html;
}

function math(tex, displayMode) {
  const macros = { "\\tone": "\\class{tone-#1}{#2}" };
  // Without a maths font, a prime set as a superscript shrinks to a speck.
  const primed = tex.replaceAll("\\tanh'", "\\text{tanh′}");
  return temml.renderToString(primed, { displayMode, macros, trust: true, throwOnError: true });
}

/** An inline form that starts with `pattern`. */
function inline(name, pattern, render, applies = () => true) {
  markdown.inline.ruler.before("escape", name, (state, silent) => {
    const found = applies(state) && pattern.exec(state.src.slice(state.pos, state.posMax));
    if (!found) return false;
    if (!silent) state.push("html_inline", "", 0).content = render(...found.slice(1), state.env);
    state.pos += found[0].length;
    return true;
  });
}

inline(
  "display-math",
  /^\$\$([^$]+)\$\$/,
  (tex) => `<span class="display-math" tabindex="0">${math(tex, true)}</span>`,
);
// Browsers break a line before a Korean particle that follows a formula or a sign, even under `keep-all`.
const unbroken = (html) => `<span class="unbroken">${html}</span>`;
inline("math", /^\$([^$]+)\$([가-힣]*)/, (tex, particle) =>
  particle ? unbroken(math(tex, false) + particle) : math(tex, false),
);
/** In a lesson, words that name a term link to the glossary. The page opens such a link in place. */
function withMeaning(words, html, env) {
  const term = env.lesson && findTerm(words);
  return term
    ? `<a class="glossary-term" href="#/glossary?term=${encodeURIComponent(term.name.en)}">${html}</a>`
    : html;
}
inline("term", /^\[\[([^\]]+)\]\]/, (text, env) => {
  if (!findTerm(text)) throw new Error(`The glossary has no term ${text}`);
  return withMeaning(text, escapeHtml(text), env);
});
inline("tone", new RegExp(`^\\[([^\\]]+)\\]\\{(${TONES.join("|")})\\}`), (text, tone, env) =>
  withMeaning(text, `<b class="tone-${tone}">${markdown.renderInline(text)}</b>`, env),
);
// CommonMark will not close ** between punctuation and a letter, and that is where Korean particles go: **셀(c)**은.
inline("strong", /^\*\*([^*]+)\*\*/, (text, env) =>
  withMeaning(text, `<strong>${markdown.renderInline(text, env)}</strong>`, env),
);

function box(name, open, close) {
  markdown.use(container, name, {
    render: (tokens, index) => {
      const title = markdown.renderInline(tokens[index].info.trim().slice(name.length).trim());
      return tokens[index].nesting === 1 ? open(title) : close;
    },
  });
}

box("goals", (title) => `<details class="goals"><summary>${title}</summary>`, "</details>");
for (const name of ["note", "recap"]) {
  box(name, (title) => `<div class="box box-${name}"><p class="box-title">${title}</p>`, "</div>");
}
box("answer", (title) => `<details class="answer"><summary>${title}</summary>`, "</details>");

// "r = 0" and "★ 입력" each read as one word, so no line breaks inside them.
markdown.renderer.rules.text = (tokens, index) =>
  escapeHtml(tokens[index].content)
    .replace(/ [=−] |★ /g, (joint) => joint.replaceAll(" ", "\u00a0"))
    .replace(/[%★’”)][가-힣]+/g, unbroken);
markdown.renderer.rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";

const toHtml = (text) => markdown.render(text, { lesson: true }).replaceAll("<pre>", '<pre tabindex="0">');

/** Library source is always behind a fold: its own, if it stands in none. */
function listing(request, snippets, foldTitle) {
  const [file, name] = request.split(" ").map(escapeHtml);
  const code = `<pre tabindex="0"><code>${highlight(snippets[request])}</code></pre>`;
  const shown = `<figure class="listing"><figcaption>gatelab/${file}</figcaption>${code}</figure>`;
  return foldTitle ? `<details class="answer"><summary>${foldTitle}: ${name}</summary>${shown}</details>` : shown;
}

// In a question, W_f, h_(t−1) and f^(3) are plain notation around slots, which TeX could not hold.
const SLOT = /^(\{[^{}]+\})/;
const notation = (name, pattern, render) => inline(name, pattern, render, (state) => state.env.notation);
notation("slot", SLOT, escapeHtml);
notation("script", /^([_^])(?:\((.+?)\)|([a-z0-9]+))/, (sign, bracketed, bare) => {
  const tag = sign === "_" ? "sub" : "sup";
  return `<${tag}>${escapeHtml(bracketed ?? bare)}</${tag}>`;
});

/** Sentences by code, each a string or one a language. */
export function renderSentences(sentences) {
  // Many sans-serif fonts lose a tilde in the ascender of h.
  const render = (text) => markdown.renderInline(text, { notation: true }).replaceAll("h\u0303", "<var>$&</var>");
  const each = (words) => (words.ko ? { ko: render(words.ko), en: render(words.en) } : render(words));
  return Object.fromEntries(Object.entries(sentences).map(([code, words]) => [code, each(words)]));
}

/** A file of named passages, each under a line `::part name`. */
export function renderParts(source) {
  const [, ...pieces] = source.split(/^::part (\S+)$/m);
  return Object.fromEntries(pieces.flatMap((name, index) => (index % 2 ? [] : [[name, toHtml(pieces[index + 1])]])));
}

/** The lines from `::predict` to `::end`, as pairs of a directive and the text beneath it. */
function prediction([first, ...rest]) {
  const [number] = rest.filter(({ command }) => command === "number");
  const reason = rest.find(({ command }) => command === "reason");
  if (!reason) throw new Error(`The prediction ${first.argument} has no ::reason`);
  const options = rest.flatMap(({ command, argument }) => {
    const [, name, words] = (command === "option" && argument.match(/^(\S+)\s+(.*)$/)) || [];
    return name ? [{ name, html: markdown.renderInline(words) }] : [];
  });
  return {
    name: first.argument,
    ask: toHtml(first.text),
    options,
    unit: number?.argument,
    reason: toHtml(reason.text),
  };
}

export function renderProse(source, snippets, language) {
  const codeTitle = language === "ko" ? "파이썬 코드" : "Python code";
  const [opening, ...pieces] = source.split(/^::([a-z]+) *(.*)$/m);
  const root = opening.trim() ? [{ html: toHtml(opening) }] : [];
  let [blocks, figure, predicting] = [root];
  while (pieces.length > 0) {
    const [command, argument, text] = pieces.splice(0, 3);
    if (command === "predict") predicting = [];
    if (predicting && command !== "end") {
      predicting.push({ command, argument, text });
      continue;
    }
    if (predicting) {
      figure.predictions.push(prediction(predicting));
      predicting = undefined;
    } else if (command === "figure") {
      figure = { figure: argument, predictions: [] };
      blocks.push(figure);
    } else if (command === "code") blocks.push({ html: listing(argument, snippets, blocks === root && codeTitle) });
    else if (command === "advanced" || command === "more") {
      blocks = [];
      root.push({ advanced: argument, core: command === "more", blocks });
    } else if (command === "end") blocks = root;
    else throw new Error(`Unknown directive ::${command}`);
    if (text.trim()) blocks.push({ html: toHtml(text) });
  }
  return root;
}
