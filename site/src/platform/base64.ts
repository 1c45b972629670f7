export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Much faster, but newer than many school browsers.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
