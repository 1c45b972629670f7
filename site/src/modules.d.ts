declare module "*.plans.md" {
  const periods: import("./teacher/plans").Period[];
  export default periods;
}
declare module "*.parts.md" {
  const html: Record<string, string>;
  export default html;
}
declare module "*/glossary.md" {
  const terms: import("./pages/Glossary").Term[];
  export default terms;
}
declare module "*.md" {
  const blocks: import("./student/lesson").Block[];
  export default blocks;
}
declare module "*.css";
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
