/** A build plugin that ships the licence of every package bundled into the output. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}

/** Writes the notices to `fileName` in the output folder. `extra` names packages added after bundling. */
export const licences = (fileName: string, extra: readonly string[] = []): Plugin => ({
  name: 'licences',
  generateBundle() {
    const bundled = [...this.getModuleIds()].flatMap(
      (id) => PACKAGE_FOLDER.exec(id.replace('\0', ''))?.[0] ?? [],
    );
    const folders = new Set([...bundled, ...extra.map((name) => join('node_modules', name))]);
    this.emitFile({
      type: 'asset',
      fileName,
      source: [...folders].map(noticeOf).sort().join('\n----\n\n'),
    });
  },
});
