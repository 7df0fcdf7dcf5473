// The lookup of card draws: its controls. Those that the chosen game settles are hidden.
"use strict";

(() => {
  const { element } = oddsbook;
  const { BOXES, gameOf, letter, withGroups, written } = oddsbook.deal;
  const root = document.querySelector('[data-lookup="draws"]');
  const part = (selector) => root.querySelector(selector);

  // Whether each field is asked for. Any that is not listed always is.
  function asked(state) {
    const game = gameOf(state, lookup.facts);
    const isTurns = state.ask === "turns";
    const hasMulligan = isTurns && state.mulligan !== "none";
    const differs = (fact) => game && game.first[fact] !== game.second[fact];
    const [isPile, isDealtByHand] = [!isTurns && !game, isTurns && !game];
    const keepsByA = hasMulligan && state.keep === "a";
    return {
      ...{ successes: !isTurns, k: !isTurns, measure: !isTurns, more: !isTurns && game },
      ...{ drawn: isPile, discard: isPile, discard_successes: isPile },
      basics: game?.redraw_until,
      wanted_basic: game?.redraw_until && !isTurns,
      seat: differs("hand") || (isTurns && differs("dealt")),
      ...{ hand: isDealtByHand, first: isDealtByHand, turn: isTurns, stand_ins: isTurns },
      need: isTurns && state.groups.includes(","),
      mulligan: isTurns && (!game || game.mulligan),
      mulligans: hasMulligan && state.mulligan !== "swap" && game?.most_mulligans !== 1,
      ...{ keep: hasMulligan, keep_least: keepsByA, keep_most: keepsByA },
    };
  }

  // A game has only its own kind of mulligan.
  function tidied(state) {
    const game = gameOf(state, lookup.facts);
    if (!game || state.mulligan === "none") return state;
    return { ...state, mulligan: game.mulligan ?? "none" };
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

  // A switch for each group. `isOn` says from a group's marks whether its switch is on.
  function drawMarks(mark, isShown, groups, isOn) {
    const field = part(`[data-mark="${mark}"]`);
    field.hidden = !isShown;
    const switches = groups.map(([, , , marks], at) => {
      const task = { "data-tap": "mark", "data-at": at, "aria-pressed": isOn(marks) };
      return element("button", { type: "button", class: "plain", ...task }, letter(at));
    });
    oddsbook.replaceButtons(field.querySelector("[role=group]"), switches);
  }

  function drawGroups(state, game) {
    const { reach } = lookup.facts;
    const [groups, rows] = [written(state).slice(0, reach.groups + 1), part(".group-rows")];
    const isTurns = state.ask === "turns";
    part(".groups").hidden = !isTurns;
    // Boxes are rebuilt only when their number changes, since that would close the keyboard.
    if (rows.children.length !== groups.length) oddsbook.replaceButtons(rows, groups.map(groupRow));
    const texts = groups.flatMap((group) => group.slice(0, BOXES.length));
    rows.querySelectorAll("input").forEach((box, at) => {
      if (box.value !== texts[at]) box.value = texts[at];
    });
    rows.querySelector("button").disabled = groups.length === 1;
    part('[data-tap="add"]').hidden = groups.length >= reach.groups;
    drawMarks("n", isTurns && Number(state.stand_ins) > 0, groups, (marks) => !marks.includes("n"));
    drawMarks("b", isTurns && game?.redraw_until, groups, (marks) => marks.includes("b"));
  }

  function controls(state) {
    const game = gameOf(state, lookup.facts);
    for (const [name, isAsked] of Object.entries(asked(state)))
      lookup.fields.get(name).hidden = !isAsked;
    part(".lookup-more").hidden = lookup.fields.get("discard").hidden;
    for (const { value, parentNode } of root.querySelectorAll('[name="mulligan"]'))
      parentNode.hidden = Boolean(game) && !["none", game.mulligan].includes(value);
    drawGroups(state, game);
  }

  function toggled(group, mark) {
    const marks = group[3];
    return group.with(3, marks.includes(mark) ? marks.replaceAll(mark, "") : marks + mark);
  }

  // A game brings the usual size of its deck, unless the link gives another.
  const usualFor = ({ game }) => {
    const deck = gameOf({ game }, lookup.facts)?.deck;
    return deck ? { deck: `${deck}` } : {};
  };

  const answer = oddsbook.drawAnswer(oddsbook.inBackground(root, oddsbook.turnParts, {}));
  const lookup = new oddsbook.Lookup(root, { answer, controls, tidied });
  part('[name="game"]').addEventListener("change", () => lookup.set(usualFor(lookup.state)));
  part(".group-rows").addEventListener("input", ({ currentTarget: rows }) => {
    const typed = (row, at) => [
      ...[...row.querySelectorAll("input")].map((box) => box.value.replace(/[-:,]/g, "?")),
      written(lookup.state)[at][3],
    ];
    lookup.set(withGroups([...rows.children].map(typed)));
  });
  root.addEventListener("click", ({ target }) => {
    const [groups, at] = [written(lookup.state), Number(target.dataset.at)];
    const changed = {
      add: () => [...groups, [4, 1, ""]],
      remove: () => groups.filter((_, place) => place !== at),
      mark: () => groups.with(at, toggled(groups[at], target.closest("[data-mark]").dataset.mark)),
    }[target.dataset.tap];
    if (changed) lookup.set(withGroups(changed()));
  });
  const usual = { ...lookup.state, groups: "24:3-,4:1-", ...usualFor(lookup.fromAddress()) };
  lookup.start(lookup.fromAddress(usual));
})();
