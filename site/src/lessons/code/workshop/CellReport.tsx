export function addToReport(_key: string): void {}
export const CellReport = () => null;
