import { defineConfig } from 'vite';
import { alias } from './scripts/alias.js';

export default defineConfig({
  resolve: { alias },
  publicDir: false,
  build: { ssr: 'src/cli/harbor.ts', outDir: 'dist/cli', target: 'node20' },
});
