// Answers from what offline.js has saved. Files are kept by checksum, and one record says which
// build they stand for, so a newer build takes over only once it is whole.
"use strict";

const ROOT = self.registration.scope;
// Several books may share one host, under different paths.
const CACHE = `oddsbook ${ROOT}`;
const NOT_SAVED = `<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>No signal</title><body style="font: 18px sans-serif; margin: 2em">
<p>There is no signal, and this page is not saved.</p><p><a href="${ROOT}">Home</a></p>`;

async function respond(request, asked) {
  const saved = (path) => caches.match(ROOT + path, { cacheName: CACHE });
  const files = (await (await saved("saved.json"))?.json())?.files ?? {};
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) =>
    Object.hasOwn(files, name),
  );
  const copy = path && (await saved(`${path}?v=${files[path].checksum}`));
  // `oddsbook serve` sets this, since its pages must follow each edit.
  if (copy && !self.prefersHost) return copy;
  try {
    return await fetch(request);
  } catch (error) {
    if (copy) return copy;
    if (request.mode !== "navigate") throw error;
    return new Response(NOT_SAVED, { headers: { "Content-Type": "text/html" } });
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // A request with a checksum is the saving itself.
  if (method !== "GET" || !url.startsWith(ROOT) || new URL(url).searchParams.has("v")) return;
  event.respondWith(respond(event.request, url.slice(ROOT.length).split(/[?#]/)[0]));
});
