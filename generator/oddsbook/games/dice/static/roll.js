// The page "Any roll": one roll or two, worked out by a worker as they are typed.
"use strict";

(() => {
  const { element, Ratio } = oddsbook;
  const root = document.querySelector('[data-lookup="roll"]');
  const lookup = new oddsbook.Lookup(root, { answer, controls, shared });
  const { cutShort, negligibleOneIn } = lookup.facts;
  const NAMES = ["roll", "versus"];
  const [MOST_ROWS, MOST_BARS, SHORT_TABLE, VISIBLE_ONE_IN, PATIENCE_MS] = [
    200,
    120,
    40,
    2000n,
    200,
  ];
  const boxes = NAMES.map((name) => root.querySelector(`input[name="${name}"]`));
  const program = `const roll = ${oddsbook.rollerSource(lookup.facts)};
    onmessage = ({ data }) => postMessage(data.map(roll));`;
  const address = URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  let [worker, isBusy, lastBox] = [null, false, boxes[0]];

  // Work on an earlier text is dropped, so that typing never waits for it.
  function workedOut(texts) {
    if (isBusy) worker.terminate();
    if (isBusy || !worker) worker = new Worker(address);
    isBusy = true;
    worker.postMessage(texts);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        isBusy = false;
        resolve(data);
      };
      worker.onerror = () =>
        reject(new oddsbook.Refusal("This roll is too large for this device."));
    });
  }

  class Odds {
    constructor(text, found) {
      Object.assign(this, found, { text });
      this.tails = [...this.weights, 0n];
      for (let at = this.weights.length - 1; at >= 0; at--) this.tails[at] += this.tails[at + 1];
      this.total = this.tails[0];
    }

    tail(k) {
      let [low, high] = [0, this.outcomes.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.outcomes[middle] < k) low = middle + 1;
        else high = middle;
      }
      return this.tails[low];
    }

    ways(measure, k) {
      if (measure === "at_most") return this.total - this.tail(k + 1);
      return this.tail(k) - (measure === "exactly" ? this.tail(k + 1) : 0n);
    }

    // A chance that is not exact is never shown as impossible, nor as certain.
    chance(measure, k) {
      const lines = { at_least: [k], at_most: [k + 1], exactly: [k, k + 1] }[measure];
      const isExact = !lines.some((line) => this.doubt?.[0] < line && line <= this.doubt[1]);
      const [ways, oneIn] = [this.ways(measure, k), BigInt(negligibleOneIn)];
      if (isExact || (ways && ways < this.total)) return new Ratio(ways, this.total);
      return new Ratio(ways ? oneIn - 1n : 1n, oneIn);
    }

    moment(power) {
      const term = (sum, ways, at) => sum + ways * BigInt(this.outcomes[at]) ** power;
      return this.weights.reduce(term, 0n);
    }

    get mean() {
      const above = this.moment(1n);
      const size = new Ratio(above < 0n ? -above : above, this.total);
      const sign = above < 0n ? "-" : "";
      return { text: sign + size.fixed(2), fraction: sign + size };
    }

    get spread() {
      const variance = this.moment(2n) * this.total - this.moment(1n) ** 2n;
      return Math.sqrt(decimal(variance, this.total ** 2n)).toFixed(2);
    }

    get shown() {
      if (this.outcomes.length <= SHORT_TABLE && !this.doubt) return this.outcomes;
      const isVisible = (ways) => ways * VISIBLE_ONE_IN >= this.total;
      return this.outcomes.filter(
        (_, at) => isVisible(this.tails[at]) && isVisible(this.total - this.tails[at + 1]),
      );
    }
  }

  function decimal(above, below) {
    const places = Math.max(0, 20 + `${below}`.length - `${above}`.length);
    return Number(`${(above * 10n ** BigInt(places)) / below}e-${places}`);
  }

  const union = (lists) => [...new Set(lists.flat())].sort((a, b) => a - b);
  const thinned = (list, most) => list.filter((_, at) => at % Math.ceil(list.length / most) === 0);

  function mistakeShown(text, { mistake, at }) {
    const chars = [...text];
    const marked = [
      chars.slice(0, at).join(""),
      element("mark", {}, chars[at] ?? " "),
      chars.slice(at + 1).join(""),
    ];
    return [
      element("p", { class: "roll-marked" }, marked),
      element("p", { class: "lookup-message" }, mistake),
    ];
  }

  function headline(odds) {
    const words = element("p", { class: "answer-words" }, odds.reading);
    if (odds.isComparison) return oddsbook.headline(odds.chance("exactly", 1), odds.reading);
    const mean = element("strong", { class: "answer-percent" }, odds.mean.text);
    const spread = element("span", { class: "answer-odds" }, `mean, ± ${odds.spread}`);
    return [
      element("p", { class: "answer", "data-fraction": odds.mean.fraction }, mean, " ", spread),
      words,
    ];
  }

  function chart(rolls, outcomes) {
    const heights = rolls.map((odds) =>
      outcomes.map((k) => Number((odds.ways("exactly", k) * 10n ** 9n) / odds.total)),
    );
    const tallest = Math.max(...heights.flat(), 1);
    const bars = outcomes.map((k, at) => ({
      label: `${k}`,
      height: (100 * heights[0][at]) / tallest,
      share: rolls[1] || outcomes.length > 12 ? "" : rolls[0].chance("exactly", k).percent(0),
      isCounted: true,
    }));
    const which = rolls[1]
      ? ` The solid bars are ${rolls[0].text}, and the outlined ones ${rolls[1].text}.`
      : "";
    const figure = oddsbook.bars(
      bars,
      `% chance of exactly each result.${which}`,
      "A bar chart of the results",
    );
    figure.querySelectorAll(".bar > div").forEach((bar, at) => {
      if (heights[1]?.[at])
        bar.append(element("b", { style: `height: ${(100 * heights[1][at]) / tallest}%` }));
    });
    return figure;
  }

  function columns(rolls) {
    const measures = rolls[1] ? ["exactly", "at_least"] : ["exactly", "at_least", "at_most"];
    return rolls.flatMap((odds, at) =>
      measures.map((measure) => ({
        odds,
        measure,
        name: `${rolls[1] ? `${"AB"[at]}: ` : ""}${oddsbook.MEASURES[measure].words}`,
      })),
    );
  }

  function table(rolls, outcomes) {
    const cell =
      (k) =>
      ({ odds, measure }) => {
        const chance = odds.chance(measure, k);
        return element(
          "td",
          { class: measure === "exactly" ? "" : oddsbook.heat(chance) },
          chance.percent(),
        );
      };
    const rows = outcomes.map((k) => [`${k}`, ...columns(rolls).map(cell(k))]);
    return oddsbook.table(
      "listing roll-table",
      ["Result", ...columns(rolls).map(({ name }) => name)],
      rows,
    );
  }

  function download(rolls) {
    const button = element("button", { type: "button", class: "plain" }, "Download CSV");
    button.addEventListener("click", () => {
      // The apostrophe keeps a spreadsheet from running a roll such as -d6 as a formula.
      const line = (odds) => (k) =>
        [
          `"${odds.text.replace(/^-/, "'-")}"`,
          k,
          ...["exactly", "at_least", "at_most"].map((measure) =>
            decimal(odds.ways(measure, k), odds.total),
          ),
        ].join();
      const lines = [
        "\ufeffroll,outcome,exactly,at_least,at_most",
        ...rolls.flatMap((odds) => odds.outcomes.map(line(odds))),
      ];
      const href = URL.createObjectURL(
        new Blob([`${lines.join("\r\n")}\r\n`], { type: "text/csv" }),
      );
      const name = rolls.map(({ text }) => text.replace(/[^a-z\d]+/gi, "-")).join("-and-");
      element("a", { href, download: `roll-${name.slice(0, 80)}.csv` }).click();
    });
    return element("p", {}, button);
  }

  function detail(rolls) {
    const totals = rolls.filter((odds) => !odds.isComparison);
    const notes = [];
    if (rolls.some((odds) => odds.doubt)) notes.push(cutShort);
    const isOneChance = rolls.length === 1 && rolls[0].isComparison && !rolls[0].doubt;
    const parts = isOneChance ? [oddsbook.fraction(rolls[0].chance("exactly", 1))] : [];
    if (totals.length) {
      const every = union(totals.map((odds) => odds.shown));
      const rows = thinned(every, MOST_ROWS);
      if (rows.length < union(totals.map((odds) => odds.outcomes)).length)
        notes.push("Some results are left out here. The CSV has them all.");
      parts.unshift(chart(totals, thinned(every, MOST_BARS)), table(totals, rows));
    }
    return [
      ...parts,
      ...notes.map((note) => element("p", { class: "lookup-caution" }, note)),
      download(rolls),
    ];
  }

  async function answer() {
    const texts = NAMES.map((name) => lookup.state[name]).filter((text, at) => !at || text.trim());
    const waiting = setTimeout(() => root.classList.add("is-working"), PATIENCE_MS);
    const found = await workedOut(texts);
    clearTimeout(waiting);
    root.classList.remove("is-working");
    const rolls = found.map((each, at) => (each.mistake ? null : new Odds(texts[at].trim(), each)));
    const parts = rolls.map((odds, at) => {
      const label = texts[1] ? { "data-roll": "AB"[at] } : {};
      return element("div", label, odds ? headline(odds) : mistakeShown(texts[at], found[at]));
    });
    return { answer: parts, detail: rolls[0] ? detail(rolls.filter(Boolean)) : [] };
  }

  function controls(state) {
    if (state.versus) boxes[1].closest("details").open = true;
  }

  function shared({ roll, versus }) {
    return versus.trim() ? { roll, versus } : { roll };
  }

  for (const box of boxes) box.addEventListener("focus", () => (lastBox = box));
  // The box keeps the focus, so a phone's keyboard neither opens nor closes.
  root
    .querySelector(".roll-signs")
    .addEventListener("pointerdown", (event) => event.preventDefault());
  root.addEventListener("click", ({ target }) => {
    const { sign, example, versus = "" } = target.dataset;
    if (example) lookup.set({ roll: example, versus });
    if (sign === undefined) return;
    const { selectionStart: start, selectionEnd: end } = lastBox;
    lastBox.setRangeText(sign, sign || start < end ? start : Math.max(0, start - 1), end, "end");
    lookup.set({ [lastBox.name]: lastBox.value });
  });

  lookup.start();
  boxes[0].setSelectionRange(boxes[0].value.length, boxes[0].value.length);
})();
