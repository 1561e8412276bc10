// The files in what was dropped, which may be folders.

/**
 * It must be called while the drop is being handled: later the browser gives nothing.
 * @param {DataTransfer} transfer
 * @returns {{files: File[], folders: FileSystemDirectoryEntry[]}}
 */
export function dropped(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const entries = items.map((item) => item.webkitGetAsEntry());
  return {
    files: items.flatMap((item, place) => (entries[place]?.isDirectory ? [] : (item.getAsFile() ?? []))),
    folders: /** @type {FileSystemDirectoryEntry[]} */ (entries.filter((entry) => entry?.isDirectory)),
  };
}

/**
 * In the order of their names, and without hidden ones.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<File[]>}
 */
export async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
  const visible = entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => a.name.localeCompare(b.name));
  /** @type {(entry: FileSystemEntry) => Promise<File | File[]>} */
  const open = (entry) =>
    entry.isDirectory
      ? filesIn(/** @type {FileSystemDirectoryEntry} */ (entry))
      : new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
  return (await Promise.all(visible.map(open))).flat();
}
