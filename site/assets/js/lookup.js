// What every lookup shares: its values, kept in the address and the controls, and its data.
"use strict";

(() => {
  const LARGEST_NUMBER = 10000;

  // A message for the reader, perhaps with the command that answers instead.
  oddsbook.Refusal = class extends Error {
    constructor(message, { offGrid = false } = {}) {
      super(message);
      this.offGrid = offGrid;
    }
  };

  // Children are nodes or plain text. Nothing here is ever parsed as markup.
  oddsbook.element = (tag, attributes = {}, ...children) => {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) node.setAttribute(name, value);
    }
    node.append(...children.flat().filter((child) => child !== null));
    return node;
  };

  oddsbook.counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
  oddsbook.quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

  oddsbook.wholeNumber = (label, text) => {
    const digits = text.normalize("NFKC").trim();
    if (!digits) throw new oddsbook.Refusal(`${label}: enter a whole number.`);
    if (!/^\d+$/.test(digits) || Number(digits) > LARGEST_NUMBER) {
      const allowed = `a whole number from 0 to ${LARGEST_NUMBER.toLocaleString("en-US")}`;
      throw new oddsbook.Refusal(`${label} is ${oddsbook.quoted(text)}; it must be ${allowed}.`);
    }
    return Number(digits);
  };

  // Shards are scripts, because fetch fails under file://. Each calls this with its rows.
  const arrived = new Map();
  const requested = new Map();
  oddsbook.shard = (name, rows) => arrived.set(name, rows);

  function loadShard(root, name) {
    if (!requested.has(name)) {
      const loading = new Promise((resolve, reject) => {
        const script = oddsbook.element("script", { src: `${root}/${name}.js` });
        script.onload = () => resolve(arrived.get(name) ?? []);
        script.onerror = () => {
          requested.delete(name);
          reject(new oddsbook.Refusal("These odds could not be loaded. Check the connection."));
        };
        document.head.append(script);
      });
      requested.set(name, loading);
    }
    return requested.get(name);
  }

  oddsbook.Lookup = class {
    // `question.answer(lookup)` gives a function that draws; `question.command(lookup)` the command.
    constructor(root, question) {
      this.root = root;
      this.question = question;
      this.facts = JSON.parse(root.querySelector(".lookup-facts").textContent);
      this.fields = new Map(
        [...root.querySelectorAll("[data-field]")].map((field) => [field.dataset.field, field]),
      );
      this.texts = Object.fromEntries(
        [...this.fields].map(([name, field]) => [name, field.dataset.default]),
      );
      this.asked = 0;
    }

    start(extra = {}) {
      Object.assign(this.texts, extra);
      const address = new URLSearchParams(location.search);
      for (const name of Object.keys(this.texts))
        this.texts[name] = address.get(name) ?? this.texts[name];
      for (const [name, field] of this.fields) {
        field.addEventListener("input", (event) => this.set({ [name]: event.target.value }));
        field.addEventListener("click", (event) => {
          if (event.target.dataset.step) this.#step(name, Number(event.target.dataset.step));
        });
      }
      this.root.addEventListener("submit", (event) => event.preventDefault());
      this.root.addEventListener(
        "focusin",
        (event) => event.target.inputMode === "numeric" && event.target.select(),
      );
      this.#refresh();
    }

    set(changes) {
      for (const [name, value] of Object.entries(changes)) this.texts[name] = `${value}`;
      const query = `${new URLSearchParams(this.texts)}`.replaceAll("%2C", ",");
      try {
        history.replaceState(null, "", `?${query}`);
      } catch {
        // Safari limits how often the address may change. The next change catches up.
      }
      this.#refresh();
    }

    // The checked value of a control.
    value(name) {
      const field = this.fields.get(name);
      const text = this.texts[name];
      if ("number" in field.dataset) return oddsbook.wholeNumber(field.dataset.label, text);
      const allowed = [...field.querySelectorAll("input, option")].map((option) => option.value);
      if (allowed.includes(text)) return text;
      throw new oddsbook.Refusal(
        `${field.dataset.label} is ${oddsbook.quoted(text)}; choose one of those shown.`,
      );
    }

    values() {
      return Object.fromEntries([...this.fields.keys()].map((name) => [name, this.value(name)]));
    }

    // A Series for each column of the table's shards, for these leading keys.
    async stored(table, ...keys) {
      const { spans, keys: known } = this.facts.tables[table];
      known.forEach(({ name, stored, words }, at) => {
        if (stored && !stored.includes(keys[at])) {
          const message = `The tables here hold ${name.replace("_", " ")} ${words}, not ${keys[at]}.`;
          throw new oddsbook.Refusal(message, { offGrid: true });
        }
      });
      const parts = spans.map((span, at) => (span > 1 ? Math.floor(keys[at] / span) : keys[at]));
      const rows = await loadShard(this.root.dataset.root, `${table}/${parts.join("-") || "all"}`);
      const row = rows.find((candidate) => keys.every((key, at) => candidate[at] === key));
      if (!row)
        throw new oddsbook.Refusal("The tables here do not hold this case.", { offGrid: true });
      return row.slice(keys.length).map(oddsbook.Series.parse);
    }

    show(part, ...children) {
      this.root.querySelector(`.lookup-${part}`)?.replaceChildren(...children);
    }

    #step(name, by) {
      const { steps, default: usual } = this.fields.get(name).dataset;
      const now = /^\d{1,5}$/.test(this.texts[name])
        ? Number(this.texts[name])
        : Number(usual) - by;
      const beyond = steps
        ?.split(" ")
        .map(Number)
        .filter((value) => (value - now) * by > 0);
      this.set({ [name]: beyond ? (beyond.at(by > 0 ? 0 : -1) ?? now) : Math.max(0, now + by) });
    }

    async #refresh() {
      for (const [name, field] of this.fields) {
        for (const control of field.querySelectorAll("input, select")) {
          if (control.type === "radio") control.checked = control.value === this.texts[name];
          else if (control.value !== this.texts[name]) control.value = this.texts[name];
        }
      }
      const turn = ++this.asked;
      this.root.setAttribute("aria-busy", "true");
      const draw = await this.question.answer(this).catch((error) => () => this.#refuse(error));
      // A slow shard must not draw over the answer to a later question.
      if (turn !== this.asked) return;
      draw();
      this.root.setAttribute("aria-busy", "false");
    }

    #refuse(error) {
      if (!(error instanceof oddsbook.Refusal)) throw error;
      this.show("answer", this.message(error));
      this.show("detail");
      this.show("working");
    }

    message({ message, offGrid }) {
      const command = offGrid ? this.question.command?.(this) : null;
      const remedy = command
        ? [" This command answers it: ", oddsbook.element("code", {}, command)]
        : [offGrid ? " Widen grids.toml and build again to add it." : ""];
      return oddsbook.element("p", { class: "lookup-message" }, message, remedy);
    }
  };
})();
