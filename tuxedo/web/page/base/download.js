// Hands the browser a file to keep.

/** @param {string} name @param {string} type @param {string[]} parts */
export function download(name, type, ...parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
