// Dominion's openings for one kingdom: a sorted table, and any two side by side.
//
// `kingdom` has a bar between names. `opening` and `versus` are pairs of names, as JSON.
"use strict";

(() => {
  const { counted, element, quoted, Ratio, Refusal, Series } = oddsbook;
  const BUYS = { none: "no buy", silver: "a Silver", dead: "a dead card" };
  const PRICES = [3, 4, 5, 6, 7, 8];
  const root = document.querySelector('[data-lookup="openings"]');
  const part = (selector) => root.querySelector(selector);
  const lookup = new oddsbook.Lookup(root, { answer, controls, tidied });
  const cards = new Map(lookup.facts.cards.map((card) => [card.name, card]));
  const escaped = (name) => name.replaceAll("%", "%25").replaceAll("|", "%7C");
  const kingdomOf = (state) => state.kingdom.split("|").filter(Boolean);
  const mean = (tails) => Ratio.sum(tails.weights.slice(1).map((_, at) => tails.exactly(at + 1)));

  // Every opening that the stored tables have for this start and this turn 3 buy.
  async function storedOpenings({ start, buy, k, when }) {
    const [prices, trashing, collisions] = await Promise.all([
      lookup.shard(start === "shelters" ? "dominion_shelters" : "dominion_openings"),
      lookup.shard("dominion_trashing", start),
      lookup.shard("dominion_collisions", start),
    ]);
    const byPair = (rows, at) =>
      new Map(
        rows
          .filter((row) => row[at + 2] === buy)
          .map((row) => [JSON.stringify(row.slice(at, at + 2)), row.slice(at + 3)]),
      );
    const [priced, thinned] = [byPair(prices, 0), byPair(trashing, 1)];
    const met = new Map(collisions.map(([, a, b, ...rest]) => [JSON.stringify([a, b]), rest]));
    return lookup.facts.pages.flatMap(([first, second, page]) => {
      const id = JSON.stringify([first, second]);
      if (!priced.has(id)) return [];
      const [either, both] = priced.get(id).map(Series.parse);
      const [trashed, gained] = (thinned.get(id) ?? []).map((text) => mean(Series.parse(text)));
      const [chances, buys] = met.get(id) ?? [];
      const collision = chances && Series.parse(chances).exactly(buys.indexOf(buy));
      const coins = (when === "both" ? both : either).exactly(k);
      const link = page + lookup.query();
      const named = { id, first, second, name: `${first} / ${second}`, link };
      return [{ ...named, either, both, coins, trashed, gained, collision }];
    });
  }

  function canBuy({ first, second }, kingdom, split) {
    const isThere = (name) =>
      !kingdom.length || name === "Silver" || !cards.has(name) || kingdom.includes(escaped(name));
    const purses = lookup.facts.splits[split] ?? [Infinity, Infinity];
    return [first, second].every(
      (name, at) => isThere(name) && (cards.get(name)?.cost ?? 0) <= purses[at],
    );
  }

  // A picked opening goes once the split or the kingdom cannot buy it.
  function tidied(state) {
    const picked = [state.opening, state.versus].flatMap((text) => {
      try {
        const [first, second] = JSON.parse(text);
        const canBeBought = canBuy({ first, second }, kingdomOf(state), state.split);
        return canBeBought ? [JSON.stringify([first, second])] : [];
      } catch {
        return [];
      }
    });
    const [opening = "", versus = ""] = picked;
    return { ...state, opening, versus };
  }

  const descending = (a = Ratio.ZERO, b = Ratio.ZERO) => b.exceeds(a) - a.exceeds(b);
  const order = (sort) => (a, b) =>
    (sort === "collision" ? -1 : 1) * descending(a[sort], b[sort]) || descending(a.coins, b.coins);

  function chanceCell(chance) {
    const text = chance?.percent().replace("%", "") ?? "";
    return element("td", { class: chance && oddsbook.heat(chance), "data-fraction": chance }, text);
  }
  const meanCell = (count) =>
    element("td", { "data-fraction": count }, count?.above ? count.fixed(2) : count ? "–" : "");
  const plainCell = (chance) =>
    element("td", { "data-fraction": chance }, chance?.percent().replace("%", "") ?? "");

  const table = (name, ...parts) => oddsbook.table(`odds-table ${name}`, ...parts);

  function listing(openings, picked, { k, when }) {
    const row = (each) => [
      element(
        "button",
        { type: "button", "data-pick": each.id, "aria-pressed": picked.includes(each) },
        each.name,
      ),
      ...[
        chanceCell(each.coins),
        meanCell(each.trashed),
        meanCell(each.gained),
        plainCell(each.collision),
      ],
    ];
    const price = `$${k}${when === "both" ? " twice" : ""} %`;
    return [
      element(
        "p",
        { class: "fraction" },
        `${counted(openings.length, "opening")}. Tap one for how it is played, or two to compare them.`,
      ),
      table("openings", ["Opening", price, "Trashed", "Gained", "Collide %"], openings.map(row)),
    ];
  }

  function sideBySide(picked) {
    const row = (label, cell) => [label, ...picked.map(cell)];
    const names = [...new Set(picked.flatMap(({ first, second }) => [first, second]))];
    const policies = names
      .filter((name) => cards.has(name) && name !== "Silver")
      .map((name) => element("li", {}, element("b", {}, `${name}. `), cards.get(name).words));
    return [
      table(
        "side-by-side",
        ["At least", ...picked.map(({ name, link }) => element("a", { href: link }, name))],
        [
          ...PRICES.map((price) =>
            row(`$${price}, %`, (each) => chanceCell(each.either.exactly(price))),
          ),
          row("$5 twice, %", (each) => chanceCell(each.both.exactly(5))),
          row("Trashed", (each) => meanCell(each.trashed)),
          row("Gained", (each) => meanCell(each.gained)),
          row("Collide, %", (each) => plainCell(each.collision)),
        ],
      ),
      element("ul", { class: "policies" }, policies),
    ];
  }

  async function answer() {
    const { state } = lookup;
    const [values, kingdom] = [lookup.values(), kingdomOf(state)];
    const known = [...cards.keys()].map(escaped);
    const unknown = kingdom.find((name) => !known.includes(name));
    if (unknown)
      throw new Refusal(`There is no card ${quoted(unknown)} here.`, {
        "Leave it out": { kingdom: kingdom.filter((name) => name !== unknown).join("|") },
      });
    const every = await storedOpenings(values);
    const openings = every
      .filter((each) => canBuy(each, kingdom, values.split))
      .sort(order(values.sort));
    const picked = [state.opening, state.versus].flatMap(
      (id) => openings.find((each) => each.id === id) ?? [],
    );
    const [shown] = [...picked, ...openings];
    const turns = values.when === "both" ? "both turns" : "turn 3 or 4";
    const words = `At least $${values.k} on ${turns}, after ${shown.name}${picked.length ? "" : ", the first below"}.`;
    return {
      answer: oddsbook.headline(shown.coins, words),
      detail: [...(picked.length ? sideBySide(picked) : []), ...listing(openings, picked, values)],
    };
  }

  function controls(state) {
    const kingdom = kingdomOf(state);
    for (const button of root.querySelectorAll("[data-card]"))
      button.setAttribute("aria-pressed", kingdom.includes(escaped(button.dataset.card)));
    part(".kingdom-count").textContent = kingdom.length
      ? counted(kingdom.length, "card")
      : "all cards";
    const start = state.start === "shelters" ? "Shelters" : "Estates";
    const price = `$${state.k}${state.when === "both" ? " twice" : ""}`;
    part(".settings-words").textContent = `${price}, ${start}, ${BUYS[state.buy] ?? "?"} on turn 3`;
  }

  const toggled = (items, item) =>
    items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

  root.addEventListener("click", (event) => {
    const { card, pick, clear } = event.target.closest("button")?.dataset ?? {};
    const { state } = lookup;
    if (card) lookup.set({ kingdom: toggled(kingdomOf(state), escaped(card)).join("|") });
    if (clear !== undefined) lookup.set({ kingdom: "", opening: "", versus: "" });
    if (pick) {
      const before = [state.opening, state.versus];
      const [opening = "", versus = ""] = toggled(before.filter(Boolean), pick).slice(-2);
      lookup.set({ opening, versus });
      if (opening === pick || versus)
        setTimeout(() => part(".side-by-side")?.scrollIntoView({ block: "center" }));
    }
  });
  const state = lookup.fromAddress({ ...lookup.state, kingdom: "", opening: "", versus: "" });
  // With a kingdom in the link, or on a visit for one opening, the table matters more.
  part(".kingdom").open = !state.kingdom && !state.opening;
  lookup.start(state);
})();
