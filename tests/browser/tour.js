// Uses the lookups and the search inside a frame, and posts what it saw. It needs no driver.
"use strict";

(async () => {
  const frame = document.querySelector("iframe");
  const part = (selector) => frame.contentDocument.querySelector(selector);
  const seen = { errors: [] };

  async function until(found) {
    while (!found()) await new Promise((resolve) => setTimeout(resolve, 25));
    return found();
  }

  async function open(path) {
    await new Promise((resolve) => {
      frame.onload = resolve;
      frame.src = `site/${path}`;
    });
    frame.contentWindow.onerror = (message) => seen.errors.push(message);
  }

  async function answer() {
    await until(() => part('.lookup[aria-busy="false"]'));
    return (
      (part(".answer-standing") ?? part(".answer"))?.dataset.fraction ??
      part(".lookup-answer").textContent
    );
  }

  try {
    const { lookups, taps, searches } = await (await fetch("tour.json")).json();
    for (const path of lookups) {
      await open(path);
      seen[path] = await answer();
      const page = frame.contentDocument.documentElement;
      if (page.scrollWidth > page.clientWidth) seen.errors.push(`${path} scrolls sideways`);
    }
    await open("liars/index.html");
    for (const label of taps) part(`[aria-label="${label}"]`).click();
    await open("liars/");
    seen.game = await answer();
    for (const words of searches) {
      await open("index.html");
      part(".search-opener").click();
      const box = part(".search input");
      box.value = words;
      box.dispatchEvent(new frame.contentWindow.Event("input"));
      const first = await until(() => part(".search-results a"));
      seen[words] = first.pathname.replace("/site/", "");
    }
  } catch (error) {
    seen.errors.push(`${error}`);
  }
  await fetch("seen", { method: "POST", body: JSON.stringify(seen) });
})();
