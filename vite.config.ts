import vue from '@vitejs/plugin-vue';
import { defineConfig, type BuildEnvironment, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias, keepConstants } from './scripts/alias.js';

// Reka UI would fetch a menu's panel at its first opening, and Export must work when the server has gone.
const MENUS = { name: 'menus', test: /node_modules[\\/](reka-ui|@floating-ui|aria-hidden)[\\/]/ };

// What a phone needs at once packs smaller as one file.
const AT_ONCE = { name: 'seat', tags: ['$initial' as const] };

export default defineConfig({
  base: './',
  resolve: { alias },
  build: {
    outDir: 'dist/app',
    license: { fileName: 'third-party-licenses.md' },
    rolldownOptions: { output: { codeSplitting: { groups: [MENUS], includeDependenciesRecursively: false } } },
  },
  // The phone's page is bundled apart, after the app. Sharing the app's chunks would add a third to its weight.
  builder: {
    async buildApp(builder) {
      for (const name of ['client', 'phone']) await builder.build(builder.environments[name] as BuildEnvironment);
    },
  },
  environments: {
    phone: {
      consumer: 'client',
      define: { __VUE_OPTIONS_API__: false },
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        license: false,
        rolldownOptions: { input: 'join.html', output: { codeSplitting: { groups: [AT_ONCE] } } },
      },
    },
  },
  worker: { rolldownOptions: { output: keepConstants } },
  plugins: [
    vue(),
    VitePWA({
      // A new release waits for the old one's tabs to close; the app registers the worker itself.
      registerType: 'prompt',
      injectRegister: false,
      // Workbox leaves fonts out unless they are named.
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        clientsClaim: true,
        // The app has one page, whatever its query. Any other address in its folder is left to the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Harbor Umpire',
        short_name: 'Harbor',
        theme_color: '#261a11',
        background_color: '#261a11',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        ],
      },
    }).map((plugin): Plugin => ({ ...plugin, applyToEnvironment: ({ name }) => name === 'client' })),
  ],
});
