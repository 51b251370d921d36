import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// The browser itself then refuses any outside request. zod compiles its checks, and Plot writes inline styles.
const POLICY =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

// Only in a build: the development server needs an inline script.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
};

export default defineConfig({
  root: 'src/web',
  base: './',
  resolve: {
    alias: [
      {
        find: 'linkedom',
        replacement: fileURLToPath(new URL('src/web/balance/results/browser-dom.ts', import.meta.url)),
      },
      // Its index brings six more generators.
      { find: /^seedrandom$/, replacement: 'seedrandom/seedrandom.js' },
    ],
  },
  build: {
    // As public/browser-check.js and the manual say.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The largest chunk is the engine, at about 500 kB. It loads with the first campaign, which needs all of it.
    chunkSizeWarningLimit: 600,
    license: { fileName: 'licenses.txt' },
  },
  worker: { format: 'es' },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      injectRegister: 'script-defer',
      // A new version waits until the app is closed, so an open page never loses the chunks that it loads on demand.
      workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,png}'], clientsClaim: true },
      manifest: {
        name: 'Warledger',
        short_name: 'Warledger',
        description: 'A campaign tracker for tabletop skirmish wargames',
        display: 'standalone',
        background_color: '#f1eadb',
        theme_color: '#26221d',
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
    }),
  ],
});
