/**
 * Replaces a file atomically, and only if nobody else has changed it.
 *
 * The new text goes into a draft beside the file, which is then renamed over it. Only one writer
 * can create the draft, so it is the lock too, and the rename releases it. No lock is held between
 * moves, and a draft left by a killed run is cleared once it is a second old.
 */
import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { codeOf } from './files.ts';

const STALE_MS = 1000;
const RETRY_MS = 5;

const entryAt = (path: string): ReturnType<typeof lstatSync> =>
  lstatSync(path, { throwIfNoEntry: false });

/** Whether anything has this name, a dangling link included. */
export function exists(path: string): boolean {
  try {
    return entryAt(path) !== undefined;
  } catch {
    return false;
  }
}

function claim(draft: string): number {
  for (;;) {
    try {
      return openSync(draft, 'wx');
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const age = Date.now() - Number(entryAt(draft)?.mtimeMs ?? Date.now());
    if (Math.abs(age) > STALE_MS) rmSync(draft, { force: true });
    else
      Atomics.wait(
        new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
        0,
        0,
        RETRY_MS,
      );
  }
}

/** A file that has gone holds nothing to lose, so it is written again. */
const isUnchanged = (path: string, expected: Buffer | undefined): boolean =>
  !exists(path) || (expected !== undefined && readFileSync(path).equals(expected));

/**
 * Writes `text` if the file holds `expected`, or is absent. Returns whether it did. With `sync`,
 * the text has reached the disk itself by then.
 */
export function swapFile(
  path: string,
  text: string,
  expected: Buffer | undefined,
  sync = true,
): boolean {
  const draft = join(dirname(path), `.${basename(path)}.draft`);
  const descriptor = claim(draft);
  // A writer that stalls for a second can have its draft cleared and another put in its place.
  const ownsDraft = (): boolean => entryAt(draft)?.ino === fstatSync(descriptor).ino;
  try {
    if (expected && exists(path)) fchmodSync(descriptor, statSync(path).mode);
    writeFileSync(descriptor, text);
    if (sync) fsyncSync(descriptor);
    if (!isUnchanged(path, expected) || !ownsDraft()) return false;
    renameSync(draft, path);
    return true;
  } finally {
    if (ownsDraft()) rmSync(draft);
    closeSync(descriptor);
  }
}

/** Writes a new file at `path` or, if that is taken, at `name-2.json` and so on. Returns its path. */
export function createFile(path: string, text: string, sync = true): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? path : `${stem}-${number}${extension}`;
    if (!exists(candidate) && swapFile(candidate, text, undefined, sync)) return candidate;
  }
}
