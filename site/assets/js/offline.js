// Saves the site on this device when asked, and says when a newer build has replaced the copy.
"use strict";

(async () => {
  if (!location.protocol.startsWith("http") || !navigator.serviceWorker) return;
  const root = new URL("../..", document.currentScript.src).href;
  const workers = navigator.serviceWorker;
  const offer = document.querySelector(".offline");
  const [button, status] = offer?.children ?? [];

  // Added here because browsers refuse a manifest under file://.
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "manifest",
      href: `${root}manifest.json`,
    }),
  );

  function announceNewBuild() {
    const reload = Object.assign(document.createElement("button"), {
      className: "new-build",
      textContent: "A new build is saved. Reload",
    });
    reload.addEventListener("click", () => location.reload());
    document.body.append(reload);
  }

  async function ownRegistration() {
    const registration = await workers.getRegistration(root);
    return registration?.scope === root ? registration : null;
  }

  function showSaved(isSaved, message) {
    button.disabled = false;
    button.textContent = isSaved ? "Remove the saved copy" : "Save for offline use";
    button.onclick = isSaved ? remove : save;
    if (message) status.textContent = message;
  }

  async function save() {
    const failed = () => showSaved(false, "Saving stopped. Check the connection and try again.");
    button.disabled = true;
    status.textContent = "Saving…";
    try {
      const registration = await workers.register(`${root}sw.js`);
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      const report = () => {
        if (worker.state === "activated") showSaved(true, "Saved on this device.");
        if (worker.state === "redundant") failed();
      };
      worker.addEventListener("statechange", report);
      report();
    } catch {
      failed();
    }
  }

  async function remove() {
    await (await ownRegistration())?.unregister();
    await caches.delete(`oddsbook ${root}`);
    showSaved(false, "The saved copy is removed.");
  }

  if (workers.controller)
    workers.addEventListener("controllerchange", announceNewBuild, { once: true });
  const registration = await ownRegistration();
  if (navigator.onLine) registration?.update().catch(() => {});
  if (!offer) return;
  workers.onmessage = ({ data }) => {
    if (button.disabled)
      status.textContent = `Saving… ${Math.floor((100 * data.saved) / data.total)}%`;
  };
  showSaved(Boolean(registration?.active), registration?.active && "Saved on this device.");
  offer.hidden = false;
})();
