import { defineConfig } from 'vite';
import { alias, keepConstants, threadOptions } from './scripts/alias.js';

export default defineConfig({
  resolve: { alias },
  publicDir: false,
  // Every file lies in the one folder, so that any of them can find the app and the thread's script.
  build: { outDir: 'dist/cli', target: 'node20' },
  builder: {},
  environments: {
    client: {
      consumer: 'server',
      build: {
        ssr: true,
        rolldownOptions: {
          input: { index: 'src/index.ts', harbor: 'src/cli/harbor.ts' },
          output: { ...keepConstants, chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    thread: {
      consumer: 'server',
      build: { emptyOutDir: false, rolldownOptions: threadOptions },
    },
  },
});
