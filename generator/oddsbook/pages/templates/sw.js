/* global FILES -- each saved file's path and checksum, put in front of this script by the build */
"use strict";

const ROOT = self.registration.scope;
// Several books may share one host, under different paths.
const CACHE = `oddsbook ${ROOT}`;
const DOWNLOADS_AT_ONCE = 6;

function savedUrl(path) {
  return `${ROOT}${path.split("/").map(encodeURIComponent).join("/")}?v=${FILES[path]}`;
}

async function tell(message) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  pages.forEach((page) => page.postMessage(message));
}

// Files are kept by checksum, so a new build or a second try fetches only what is missing.
async function save() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(FILES)
    .map(savedUrl)
    .filter((url) => !kept.has(url));
  const total = missing.length;
  async function download() {
    for (let url = missing.pop(); url; url = missing.pop()) {
      const response = await fetch(url, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // A copy forgets any redirect, which a page load would refuse.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      await cache.put(url, new Response(await response.blob(), { headers }));
      if (missing.length % 20 === 0) await tell({ saved: total - missing.length, total });
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
  await self.skipWaiting();
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(savedUrl));
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await self.clients.claim();
}

async function respond(request, path) {
  const cache = await caches.open(CACHE);
  return (await cache.match(savedUrl(path))) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(save()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(ROOT)) return;
  const asked = decodeURI(address.slice(ROOT.length));
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((name) =>
    Object.hasOwn(FILES, name),
  );
  if (path) event.respondWith(respond(event.request, path));
});
