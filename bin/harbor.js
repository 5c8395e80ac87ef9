#!/usr/bin/env node
// A build replaces dist/ and its file modes, so the executable stands apart from it.
import { existsSync } from 'node:fs';

const built = new URL('../dist/cli/harbor.js', import.meta.url);
if (existsSync(built)) await import(built.href);
else {
  console.error('harbor has not been built. Run npm run build.');
  process.exitCode = 1;
}
