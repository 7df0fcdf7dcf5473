// The lookup of card draws: one draw, or several groups turn by turn.
//
// `groups` is as "24:3-,4:1-2": the copies of each, and the least and most wanted.
"use strict";

(() => {
  const { counted, element, hypergeometric, Refusal, wholeNumber } = oddsbook;
  const cards = (count) => counted(count, "card");

  function requireAmong(label, name, wanted, pile, size) {
    if (wanted > size)
      throw new Refusal(`“${label}” is ${wanted}, but ${pile} has only ${cards(size)}.`, {
        [`Make it ${size}`]: { [name]: size },
      });
  }

  const oneDraw = oddsbook.oneNumber({
    series({ deck, successes, drawn, discard, discard_successes: discarded }) {
      const pile = discard ? "the draw pile" : "the deck";
      requireAmong("Wanted among them", "successes", successes, pile, deck);
      requireAmong("Wanted discards", "discard_successes", discarded, "the discard pile", discard);
      if (drawn <= deck) return hypergeometric(deck, successes, drawn);
      if (!discard)
        throw new Refusal(`“Cards drawn” is ${drawn}, but the deck has only ${cards(deck)}.`, {
          "Reshuffle the discards": { discard: drawn - deck },
          [`Draw ${deck}`]: { drawn: deck },
        });
      return hypergeometric(discard, discarded, Math.min(drawn - deck, discard)).shifted(successes);
    },
    axis: () => "Wanted cards drawn",
    words({ deck, successes, drawn, discard, discard_successes: discarded }, amount) {
      if (drawn <= deck)
        return `${amount} of the ${successes} wanted, drawing ${drawn} of ${cards(deck)}.`;
      const rest = drawn - deck < discard ? `${drawn - deck} of` : "all";
      return (
        `${amount} wanted, drawing the pile of ${deck} (${successes} wanted) and then ` +
        `${rest} ${counted(discard, "shuffled discard")} (${discarded} wanted).`
      );
    },
  });

  const ONCE = ["successes", "drawn", "k", "measure", "discard", "discard_successes"];
  const BOXES = ["in the deck", "at least", "at most"];
  const root = document.querySelector('[data-lookup="draws"]');
  const part = (selector) => root.querySelector(selector);
  const letter = (at) => String.fromCharCode(65 + at);
  const written = (state) =>
    state.groups.split(",").map((group) => group.match(/^([^:]*):?([^-]*)-?(.*)$/su).slice(1));
  const withGroups = (groups) => ({
    groups: groups.map(([copies, least, most]) => `${copies}:${least}-${most}`).join(","),
  });

  function isAsked(name, { ask, groups, mulligan, keep }) {
    if (name === "ask" || name === "deck") return true;
    if (ONCE.includes(name)) return ask !== "turns";
    if (ask !== "turns") return false;
    if (name === "need") return groups.includes(",");
    if (name.startsWith("keep_")) return mulligan !== "none" && keep === "a";
    return mulligan !== "none" || !["mulligans", "keep"].includes(name);
  }

  function range(name, least, most) {
    if (least > most)
      throw new Refusal(`${name} runs from ${least} to ${most}. Put the smaller number first.`);
    return { least, most };
  }

  function readGroups(state, deck, standIns, { groups: most }) {
    const groups = written(state).map((texts, at) => {
      const name = `Group ${letter(at)}`;
      const [copies, least, most] = texts.map((text, box) =>
        text.trim() || !box ? wholeNumber(`${name}, ${BOXES[box]}`, text) : [0, 0, Infinity][box],
      );
      return { copies, ...range(name, least, most) };
    });
    if (groups.length > most) throw new Refusal(`The limit here is ${most} groups.`);
    const wanted = groups.reduce((total, { copies }) => total + copies, standIns);
    if (wanted > deck)
      throw new Refusal(`The groups have ${cards(wanted)}, but the deck has only ${deck}.`);
    return groups;
  }

  function readDeal(lookup) {
    const { reach } = lookup.facts;
    const { deck, hand, turn, first, need, mulligan, ...rest } = lookup.values();
    const { mulligans, keep, keep_least: least, keep_most: most, stand_ins: standIns } = rest;
    if (!turn) throw new Refusal("Turns start at 1.", { "Use turn 1": { turn: 1 } });
    const draws = Array.from({ length: turn }, (_, at) => at + (first === "draw" ? 1 : 0));
    const seen = hand + draws.at(-1);
    if (seen > deck)
      throw new Refusal(`By turn ${turn} you would see ${cards(seen)}, but the deck has ${deck}.`);
    if (seen > reach.cards || (mulligan !== "none" && hand > reach.hand))
      throw new Refusal(
        `This page counts up to ${cards(reach.cards)}, and mulligans for hands of up to ` +
          `${reach.hand}. The command “oddsbook deck” goes further.`,
      );
    if (mulligan === "london" && mulligans > hand)
      throw new Refusal(`Each London mulligan costs a card, and the hand has ${hand}.`);
    return {
      ...{ deck, hand, draws, mulligan, mulligans, any: need === "any" },
      groups: readGroups(lookup.state, deck, standIns, reach),
      standIns,
      keep: keep === "a" ? range("The hand to keep", least, most) : (keep ?? "best"),
    };
  }

  function amount({ least, most }) {
    if (most === Infinity) return `at least ${least}`;
    if (least === most) return `exactly ${most}`;
    return least ? `${least} to ${most}` : `at most ${most}`;
  }

  async function turnByTurn(lookup) {
    const deal = readDeal(lookup);
    const chances = oddsbook.byTurn(deal);
    const goal = deal.groups.map((group, at) => `${amount(group)} of ${letter(at)}`);
    const kind = `${deal.mulligan === "london" ? "London" : "free"} mulligan`;
    const kept =
      { best: "when that gives the best chance", wants: "that meets the goal" }[deal.keep] ??
      `with ${amount(deal.keep)} of A`;
    const rule =
      deal.mulligan === "none" || !deal.mulligans
        ? "no mulligan"
        : `up to ${counted(deal.mulligans, kind)}, keeping a hand ${kept}`;
    const helped = deal.standIns ? `, with ${counted(deal.standIns, "stand-in")}` : "";
    const words =
      `By turn ${chances.length}, ${goal.join(deal.any ? " or " : " and ")}${helped}: ` +
      `${deal.draws[0] ? "on the draw" : "on the play"}, with ${rule}.`;
    const best = deal.mulligan === "london" ? " Each has its own best cards to put down." : "";
    const bars = chances.map((chance, at) => ({
      label: `${at + 1}`,
      height: chance.units(100n),
      share: chance.percent(0),
      isCounted: true,
      isAsked: at === chances.length - 1,
    }));
    return {
      answer: oddsbook.headline(chances.at(-1), words),
      detail: [
        oddsbook.bars(bars, `% chance by each turn.${best}`, "A bar chart of the chance by turn"),
        oddsbook.fraction(chances.at(-1)),
      ],
    };
  }

  function groupRow(_, at) {
    const name = `Group ${letter(at)}`;
    const boxes = BOXES.map((words, box) =>
      element("input", {
        inputmode: "numeric",
        autocomplete: "off",
        placeholder: ["", "0", "any"][box],
        "aria-label": `${name}, ${words}`,
      }),
    );
    const remove = { type: "button", "data-tap": "remove", "data-at": at };
    const button = element("button", { ...remove, "aria-label": `Take out ${name}` }, "×");
    return element("div", { class: "group" }, element("b", {}, letter(at)), boxes, button);
  }

  function controls(state) {
    for (const [name, field] of lookup.fields) field.hidden = !isAsked(name, state);
    part(".lookup-more").hidden = state.ask === "turns";
    part(".groups").hidden = state.ask !== "turns";
    const [groups, rows] = [
      written(state).slice(0, lookup.facts.reach.groups + 1),
      part(".group-rows"),
    ];
    // Boxes are rebuilt only when their number changes, since that would close the keyboard.
    if (rows.children.length !== groups.length) oddsbook.replaceButtons(rows, groups.map(groupRow));
    rows.querySelectorAll("input").forEach((box, at) => {
      if (box.value !== groups.flat()[at]) box.value = groups.flat()[at];
    });
    rows.querySelector("button").disabled = groups.length === 1;
    part('[data-tap="add"]').hidden = groups.length >= lookup.facts.reach.groups;
  }

  const answer = async (asked) => (asked.value("ask") === "turns" ? turnByTurn : oneDraw)(asked);
  const lookup = new oddsbook.Lookup(root, { answer, controls });
  part(".group-rows").addEventListener("input", ({ currentTarget: rows }) => {
    const typed = (row) =>
      [...row.querySelectorAll("input")].map((box) => box.value.replace(/[-:,]/g, "?"));
    lookup.set(withGroups([...rows.children].map(typed)));
  });
  part(".groups").addEventListener("click", ({ target: { dataset } }) => {
    const groups = written(lookup.state);
    if (dataset.tap === "add") lookup.set(withGroups([...groups, [4, 1, ""]]));
    if (dataset.tap === "remove")
      lookup.set(withGroups(groups.filter((_, at) => at !== Number(dataset.at))));
  });
  lookup.start(lookup.fromAddress({ ...lookup.state, groups: "24:3-,4:1-" }));
})();
