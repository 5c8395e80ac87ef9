import { build } from 'vite';
import { alias, keepConstants } from './alias.js';

/** Bundles source for Node as the product is bundled, so that no loader slows it. Each of `input` becomes NAME.mjs. */
export function bundle(input, outDir, aliases = alias) {
  const output = { ...keepConstants, entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' };
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: aliases },
    build: { ssr: true, outDir, rolldownOptions: { input, output } },
  });
}
