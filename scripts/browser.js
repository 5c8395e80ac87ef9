// Makes sure that the browser tests have a browser. They are never skipped.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './find-browser.js';

function tryToRun(command) {
  console.error(`No browser was found. Trying: ${command}`);
  spawnSync(command, {
    stdio: ['ignore', 2, 2],
    shell: true,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findBrowser()) tryToRun('npx playwright install chromium --no-shell');
if (!findBrowser() && process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
  tryToRun('apt-get update -qq && apt-get install -y -qq chromium');
}
if (!findBrowser()) {
  console.error(
    'The tests need Chrome, Edge or Chromium. Install one (on Debian: sudo apt-get install chromium), or set HARBOR_BROWSER to its path.',
  );
  process.exit(1);
}
