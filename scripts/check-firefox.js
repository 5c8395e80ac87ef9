// The browser tests use Chromium. This runs what a club most depends on in Firefox too: npm run check:firefox
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUpAndRestore, playSolo, umpireWithPhone } from './club-night.js';
import { launchFirefox } from './firefox.js';
import { startServer } from './server.js';

const downloads = mkdtempSync(join(tmpdir(), 'harbor-firefox-'));
const firefox = await launchFirefox(downloads);
const { url, stop } = await startServer();
try {
  console.log(await firefox.version());
  await umpireWithPhone(firefox, url);
  console.log("An umpired game, with a phone's seat: works");
  await playSolo(firefox, url);
  console.log('A solo game: works');
  await backUpAndRestore(firefox, url, downloads, 2);
  console.log('A backup: works');
} finally {
  await stop();
  await firefox.close();
  rmSync(downloads, { recursive: true });
}
