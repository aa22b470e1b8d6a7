import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { fontLicences, headTags, scriptBudget, workboxLicence } from "./scripts/build-plugins.ts";
import { WORD_FILES, WORDS_WORKER, wordFiles, wordsWorker } from "./scripts/words-plugin.ts";

/** The oldest browsers that are supported. Syntax and styles are lowered to these; tsconfig.json holds the APIs to them. */
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

export default defineConfig({
  // Relative addresses, so that the site works under any base path.
  base: "./",
  resolve: { alias: { "#whole-text": fileURLToPath(new URL("src/whole-text", import.meta.url)) } },
  plugins: [
    react({ jsxImportSource: "#whole-text" }),
    wordFiles(),
    wordsWorker(),
    workboxLicence(),
    // Link previews need a whole address. Without one, they show the title and the text only.
    headTags(process.env.SITE_ADDRESS?.replace(/\/?$/, "/") ?? ""),
    scriptBudget(),
    fontLicences(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Tinderbox",
        short_name: "Tinderbox",
        description: "Two small thinking games: Fireball and Elimination.",
        display: "standalone",
        background_color: "#12141c",
        theme_color: "#12141c",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,woff2,txt}"],
        globIgnores: [...WORD_FILES, WORDS_WORKER],
        importScripts: [WORDS_WORKER],
        // A new version waits until the player accepts it, so it never interrupts a game.
        skipWaiting: false,
        clientsClaim: true,
        // Pages are told apart after the "#", so no other path is ours to answer.
        navigateFallback: null,
        // Chats and feeds add tracking parameters to links.
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: { format: "es", plugins: () => [wordFiles()] },
  build: {
    target: BROWSERS,
    // The security policy allows no data addresses.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    // WebKit remembers a failed preload even after a reload, and Vite a failed style sheet until one.
    modulePreload: false,
    cssCodeSplit: false,
  },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    environment: "happy-dom",
    setupFiles: ["test/browser-storage.ts"],
    testTimeout: 60_000,
  },
});
