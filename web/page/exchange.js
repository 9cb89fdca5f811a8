// Moves text and files between the player and the game.

import { say } from './status.js';

/** The largest file that the game opens. It refuses a larger one by its length, so the rest is not read. */
const MAX_FILE_BYTES = 64 << 20;

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    setTimeout(() => prompt(say('copy'), text));
  }
}

export async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return new Promise((resolve) => setTimeout(() => resolve(prompt(say('paste')) ?? '')));
  }
}

export function offerFile(name, bytes) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function open(file, onFile) {
  // A folder that is dropped cannot be read. The game then says that it is no zip.
  const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer().catch(() => []);
  onFile(file.name, new Uint8Array(bytes));
}

/** `onFile` gets the name and the contents of the file that the player chooses. */
export function askForFile(onFile) {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => open(input.files[0], onFile);
  input.click();
}

export function acceptDrops(onFile) {
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', async (event) => {
    event.preventDefault();
    for (const file of [...event.dataTransfer.files]) await open(file, onFile);
  });
}
