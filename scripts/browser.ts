/** Finds a browser for the tests and the benchmark to drive. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** `PIGPENNY_BROWSER` if that is set, else Chromium or Chrome on the path or in its usual place. */
export function findBrowser(): string | undefined {
  const { PIGPENNY_BROWSER, PATH = '' } = process.env;
  const onPath = COMMANDS.flatMap((command) =>
    PATH.split(delimiter).map((folder) => join(folder, command)),
  );
  return (PIGPENNY_BROWSER ? [PIGPENNY_BROWSER] : [...onPath, ...USUAL_PLACES]).find((path) =>
    existsSync(path),
  );
}
