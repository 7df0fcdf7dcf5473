// The search box in the header. The index and the ranking are loaded when it is first used.
"use strict";

window.oddsbook = window.oddsbook ?? {};

(() => {
  const ROOT = new URL("../..", document.currentScript.src).href;
  const SCRIPTS = ["search/search_index.js", "assets/js/ranking.js"];
  const make = (tag, properties = {}, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };

  const opener = make("button", { type: "button", className: "search-opener" });
  opener.append(make("span", {}, "Search"));
  const box = make("input", { type: "search", placeholder: "Search", autocomplete: "off" });
  const closer = make("button", { type: "button" }, "Close");
  const status = make("p", { className: "search-status" });
  const list = make("ol", { className: "search-results" });
  const form = make("form", {}, box, closer);
  const dialog = make("dialog", { className: "search" }, form, status, list);
  for (const node of [opener, box, dialog]) node.setAttribute("aria-label", "Search");
  status.setAttribute("role", "status");
  document.querySelector(".md-header__inner").append(opener);
  document.body.append(dialog);

  // Scripts, because fetch fails under file://.
  const load = (path) =>
    new Promise((onload, onerror) =>
      document.head.append(make("script", { src: ROOT + path, onload, onerror })),
    );
  let loading = null;

  function marked(text, isHit) {
    return text
      .split(/( )/)
      .map((word) => (word.trim() && isHit(word) ? make("mark", {}, word) : word));
  }

  function item({ address, title, heading, teaser, isHit }) {
    const name = make("strong", {}, ...marked(heading ? `${title}: ${heading}` : title, isHit));
    const link = make(
      "a",
      { href: ROOT + address },
      name,
      make("span", {}, ...marked(teaser, isHit)),
    );
    return make("li", {}, link);
  }

  async function show() {
    try {
      await (loading ??= Promise.all(SCRIPTS.map(load)));
    } catch {
      loading = null;
      status.textContent = "The search could not be loaded. It needs a signal.";
      return;
    }
    const results = oddsbook.search(box.value);
    list.replaceChildren(...results.map(item));
    const found = results.length === 1 ? "1 page" : `${results.length || "No"} pages`;
    status.textContent = box.value.trim() ? found : "Type a game, some dice or a question.";
  }

  function open() {
    dialog.showModal();
    box.select();
    show();
  }

  opener.addEventListener("click", open);
  closer.addEventListener("click", () => dialog.close());
  box.addEventListener("input", show);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.click();
  });
  // A result on this very page does not leave it, and a tap on the backdrop is one on the dialog.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    // The theme takes single letters as shortcuts.
    event.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [box, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    open();
  });
})();
