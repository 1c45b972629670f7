/** Prose that the build rendered from our own Markdown. */
export function Html({ html, class: kind = "prose" }: { html: string; class?: string }) {
  return <div class={kind} dangerouslySetInnerHTML={{ __html: html }} />;
}
