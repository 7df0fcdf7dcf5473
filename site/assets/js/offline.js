// Saves a game on this device, a file at a time. Any page of the site carries on from where the
// last one stopped, and what is said of a game is read from the cache each time.
"use strict";

(async () => {
  if (!location.protocol.startsWith("http") || !navigator.serviceWorker) return;
  const ROOT = new URL("../..", document.currentScript.src).href;
  const CACHE = `oddsbook ${ROOT}`;
  const RECORD = `${ROOT}saved.json`;
  const AT_ONCE = 4;
  const [FIRST_RETRY_MS, LAST_RETRY_MS, PATIENCE_MS] = [1000, 30_000, 60_000];
  const NOT_SAVED = "This is not saved on this device. It needs a signal.";
  const PAUSED = "It will try again";
  const FULL = "This device is full: remove a game, or free some space";
  const troubleOf = (error) => (error.name === "QuotaExceededError" ? FULL : PAUSED);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const rows = [...document.querySelectorAll(".offline [data-game]")];
  // The host's list of files, or null while the host cannot be reached.
  let latest = null;
  let [isRunning, retry, pause] = [false, null, FIRST_RETRY_MS];
  // Why saving has stopped, if it has.
  let trouble = "";

  // Added here because browsers refuse a manifest under file://.
  document.head.append(make("link", { rel: "manifest", href: `${ROOT}manifest.json` }));

  const address = ([path, { checksum }]) => `${ROOT}${path}?v=${checksum}`;
  // A file of no game is one that they all need.
  const filesOf = (files, games) =>
    Object.entries(files ?? {}).filter(([, { game }]) =>
      game ? games.includes(game) : games.length,
    );
  const bytes = (files) => files.reduce((sum, [, { size }]) => sum + size, 0);
  const megabytes = (files) => `${Math.max(0.1, bytes(files) / 1e6).toFixed(1)} MB`;
  const fetched = (url) =>
    fetch(url, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) });

  // The games asked for, the build that is in use, and the addresses in the cache.
  async function read() {
    if (!(await caches.has(CACHE))) return { games: [], held: new Set() };
    const cache = await caches.open(CACHE);
    const held = new Set((await cache.keys()).map((request) => request.url));
    return { games: [], ...(await (await cache.match(RECORD))?.json()), held };
  }

  async function write(changes) {
    const { games, files, isChecked } = { ...(await read()), ...changes };
    const record = new Response(JSON.stringify({ games, files, isChecked }));
    await (await caches.open(CACHE)).put(RECORD, record);
  }

  async function draw() {
    if (!rows.length) return;
    const { games, files, held } = await read();
    const isServed = (await navigator.serviceWorker.getRegistration(ROOT))?.active;
    const missing = (list) => list.filter((file) => !held.has(address(file)));
    for (const row of rows) {
      const { game } = row.dataset;
      const [status, button] = row.querySelectorAll("[role=status], button");
      const isWanted = games.includes(game);
      const [inUse, needed] = [filesOf(files, [game]), filesOf(latest ?? files, [game])];
      const share = Math.floor(100 - (100 * bytes(missing(needed))) / bytes(needed));
      const isSaved = isServed && inUse.length && !missing(inUse).length;
      const [saved, paused] = [
        `Saved on this device, ${megabytes(inUse)}`,
        `${share || 0}%. ${trouble}`,
      ];
      const isUpdateStuck = trouble && latest && missing(needed).length;
      if (!isWanted) status.textContent = needed.length ? megabytes(missing(needed)) : "No signal";
      else if (isSaved && isUpdateStuck)
        status.textContent = `${saved}. Its update paused at ${paused}`;
      else if (isSaved) status.textContent = saved;
      else if (trouble) status.textContent = `Paused at ${paused}`;
      else status.textContent = `Saving… ${Math.min(share, 99)}% of ${megabytes(needed)}`;
      button.textContent = isWanted ? "Remove" : "Save";
      button.disabled = !isWanted && !latest;
      button.onclick = () => choose(game, !isWanted);
    }
    document.querySelector(".offline").hidden = false;
  }

  // Whether these are the very bytes that the address asks for.
  async function isWhole(url, blob) {
    const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
    const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
    return hex.join("").startsWith(new URL(url).searchParams.get("v"));
  }

  // While a host is being updated, it may answer with a file of another build.
  async function download(file) {
    const response = await fetched(address(file));
    const blob = await response.blob();
    if (!(await isWhole(address(file), blob))) throw new Error(`${file[0]} is not as listed.`);
    // A copy forgets any redirect, which a page load would refuse.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await (await caches.open(CACHE)).put(address(file), new Response(blob, { headers }));
  }

  // What release 1.1 saved was never held against its checksum.
  async function dropWrongFiles(held) {
    const cache = await caches.open(CACHE);
    for (const url of held) {
      const blob = await (await cache.match(url))?.blob();
      if (url !== RECORD && blob && !(await isWhole(url, blob))) await cache.delete(url);
    }
    await write({ isChecked: true });
  }

  // One step toward holding just the games asked for, in the latest build. False once it does.
  async function step() {
    const { games, files, held, isChecked } = await read();
    if (!games.length) return caches.delete(CACHE);
    const inBook = games.filter((game) =>
      Object.values(latest ?? {}).some((file) => file.game === game),
    );
    if (latest && inBook.length < games.length) return write({ games: inBook }).then(() => true);
    if (!isChecked) return dropWrongFiles(held).then(() => true);
    if (!(await navigator.serviceWorker.getRegistration(ROOT)))
      await navigator.serviceWorker.register(`${ROOT}sw.js`);
    const wanted = filesOf(latest ?? files, games);
    const missing = wanted.filter((file) => !held.has(address(file)));
    if (missing.length) {
      const outcomes = await Promise.allSettled(missing.slice(0, AT_ONCE).map(download));
      const failure = outcomes.find(({ reason }) => reason);
      if (failure) throw failure.reason;
      [trouble, pause] = ["", FIRST_RETRY_MS];
      return true;
    }
    if (latest && JSON.stringify(latest) !== JSON.stringify(files)) {
      await write({ files: latest });
      if (filesOf(files, games).map(address).join() !== wanted.map(address).join())
        announce("A new build is saved. Reload", () => location.reload());
      return true;
    }
    const kept = new Set([RECORD, ...wanted.map(address)]);
    const cache = await caches.open(CACHE);
    await Promise.all([...held].filter((url) => !kept.has(url)).map((url) => cache.delete(url)));
    await navigator.serviceWorker.ready;
    return (await read()).games.join() !== games.join();
  }

  // The list is read afresh each time, so that an older tab never puts back an older build.
  async function run() {
    if (isRunning) return;
    isRunning = true;
    clearTimeout(retry);
    latest = await fetched(`${ROOT}offline.json?v`)
      .then((response) => response.json())
      .catch(() => null);
    await markUnsaved();
    try {
      await draw();
      while (await step()) await draw();
      trouble = latest ? "" : PAUSED;
    } catch (error) {
      // One failure may be a passing one, but a full store will not mend itself.
      const isLasting = trouble || troubleOf(error) === FULL;
      trouble = troubleOf(error);
      if (latest && isLasting) warnOnce(`Saving for offline use has paused. ${trouble}.`);
    }
    isRunning = false;
    if (trouble) {
      retry = setTimeout(run, pause);
      pause = Math.min(2 * pause, LAST_RETRY_MS);
    }
    await draw();
  }

  // A game's own files go first, since a full store would refuse even the record of its removal.
  async function makeRoom(game, files) {
    const cache = await caches.open(CACHE);
    const own = Object.entries({ ...files, ...latest }).filter(([, file]) => file.game === game);
    await Promise.all(own.map((file) => cache.delete(address(file))));
  }

  async function choose(game, isWanted) {
    const { games, files } = await read();
    const others = games.filter((other) => other !== game);
    try {
      if (!isWanted) await makeRoom(game, files);
      await write({ games: isWanted ? [...others, game] : others, files: files ?? latest });
    } catch (error) {
      if (troubleOf(error) !== FULL) throw error;
      return announce(`${FULL}.`);
    }
    if (isWanted) navigator.storage?.persist?.();
    await draw();
    return run();
  }

  function announce(words, onclick = ({ target }) => target.remove()) {
    document.querySelector(".notice")?.remove();
    document.body.append(make("button", { className: "notice", textContent: words, onclick }));
  }

  let warned = "";
  function warnOnce(words) {
    if (words !== warned) announce(words);
    warned = words;
  }

  // With no signal, each link and picture that is not saved says so.
  async function markUnsaved() {
    const { files, held } = await read();
    const isSaved = (path) => files?.[path] && held.has(address([path, files[path]]));
    for (const node of document.querySelectorAll(".md-content :is(a[href], img)")) {
      const url = (node.href ?? node.src).split(/[?#]/)[0];
      const isOut = !latest && url.startsWith(ROOT) && !isSaved(url.slice(ROOT.length));
      node.classList.toggle("unsaved", isOut && held.size > 0 && !node.naturalWidth);
      if (node.matches("img.unsaved")) node.alt = "Not saved: this picture needs a signal.";
    }
  }

  addEventListener("click", (event) => {
    if (!event.target.closest("a.unsaved")) return;
    event.preventDefault();
    announce(NOT_SAVED);
  });

  async function resume() {
    if (!rows.length && !(await caches.has(CACHE))) return;
    if (await caches.has(CACHE)) await draw();
    await run();
  }

  for (const change of ["online", "offline"]) addEventListener(change, resume);
  // Back may bring the page from the browser's memory, as it was before a game was removed.
  addEventListener("pageshow", ({ persisted }) => persisted && draw().then(resume));
  await resume();
})();
