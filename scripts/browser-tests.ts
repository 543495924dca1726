/** Runs the browser tests, or says loudly that it cannot. */
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.ts';

const RULE = '!'.repeat(78);

if (findBrowser()) {
  process.exitCode = spawnSync('playwright test', { shell: true, stdio: 'inherit' }).status ?? 1;
} else {
  const isRequired = Boolean(process.env.PIGPENNY_REQUIRE_BROWSER);
  console.error(RULE);
  console.error(
    `THE BROWSER TESTS ${isRequired ? 'ARE REQUIRED, BUT CANNOT RUN' : 'WERE SKIPPED'}: no Chromium or Chrome was found.`,
  );
  console.error('Install one, or set PIGPENNY_BROWSER to its executable.');
  console.error(RULE);
  process.exitCode = isRequired ? 1 : 0;
}
