// Liar's Dice: the controls. A link that was shared never touches this device's own game.
"use strict";

(() => {
  const { element, counted, liars, replaceButtons } = oddsbook;
  const MOST_UNDONE = 30;

  const root = document.querySelector('[data-lookup="liars"]');
  const part = (selector) => root.querySelector(selector);
  const lookup = new oddsbook.Lookup(root, { answer, controls, changed, shared });
  const { facts } = lookup;
  const game = liars.game(facts);
  const blank = { ...lookup.state, ...facts.start, hand: "", bid: "", over: "" };
  const own = liars.saved.read(blank);
  // A reload is known by its mark in the history, and a bookmark by being the saved state.
  let isOwn =
    !location.search ||
    Boolean(own && (history.state?.isOwn || location.search === lookup.query(own.state)));
  const past = isOwn ? (own?.past ?? []) : [];

  const bidWords = ({ quantity, face }) =>
    `${facts.numberWords[quantity] ?? quantity} ${face}${quantity === 1 ? "" : "s"}`;
  const seatName = (seat) => (Number(seat) ? `Player ${Number(seat) + 1}` : "You");
  // What Undo says of each tap that it can take back.
  const UNDONE = {
    lose: (seat) => `${seatName(seat)} lost a die`,
    regain: (seat) => `${seatName(seat)} gained a die`,
    players: (by) => (by > 0 ? "A player joined" : "A player left"),
    newRound: () => "A new round",
    newGame: () => "A new game",
    each: () => "A new game",
  };

  const endgame = liars.endgame(lookup, bidWords);

  async function answer() {
    const position = game.position(lookup);
    return endgame(position, liars.parts(position, liars.judge(position, facts), bidWords));
  }

  function changed(state) {
    if (isOwn) liars.saved.write({ state, past: past.slice(-MOST_UNDONE) });
    return { isOwn };
  }

  function shared(state) {
    return Object.fromEntries(
      Object.entries(state).filter(([name, text]) => text && name !== "over"),
    );
  }

  // A link need not say how many dice its hand has, and older ones give palifico as the rules.
  function linked() {
    const state = lookup.fromAddress({ ...blank, mine: "" });
    const round = state.rules === "palifico" ? { rules: "perudo", palifico: "1" } : {};
    return {
      ...state,
      mine: state.mine || `${game.shown(state).hand.length || blank.mine}`,
      ...round,
    };
  }

  const button = (tap, value, attributes, ...children) =>
    element(
      "button",
      { type: "button", "data-tap": tap, "data-value": value, ...attributes },
      ...children,
    );

  function seatTile(state, dice, seat) {
    const name = seatName(seat);
    const isClaimant = seat > 0 && dice > 0 && state.by === `${seat}`;
    const label = [element("small", {}, name), element("b", {}, dice ? `${dice}` : "out")];
    const none = dice ? undefined : "";
    return element(
      "div",
      { class: `seat${dice ? "" : " out"}` },
      button("lose", seat, { "aria-label": `${name}: one die fewer`, disabled: none }, "−"),
      seat
        ? button(
            "claimant",
            seat,
            { "aria-pressed": isClaimant, disabled: none, title: "Made the bid" },
            ...label,
          )
        : element("span", {}, label),
      button("regain", seat, { "aria-label": `${name}: one die more` }, "+"),
    );
  }

  function controls(state) {
    const { hand, seats, each, quantity, face, isPalifico } = game.shown(state);
    const isFull = hand.length >= seats[0] && !state.over;
    const held = hand.map((die, at) =>
      button("remove", at, { "aria-label": `Take out the ${die}` }, liars.die(die)),
    );
    const gaps = Array.from({ length: seats[0] - hand.length }, () =>
      element("i", { class: "gap" }),
    );
    replaceButtons(part(".hand-dice"), [...held, ...gaps]);
    replaceButtons(
      part(".seats"),
      seats.map((dice, seat) => seatTile(state, dice, seat)),
    );
    part(".hand-dice").classList.toggle("over", Boolean(state.over));
    part("#hand-label small").textContent =
      { example: "an example: tap in your own", 1: "tap in the next roll" }[state.over] ??
      (isFull ? "tap one to take it out" : "tap them in below");
    root
      .querySelectorAll('[data-tap="add"]')
      .forEach((each) => each.setAttribute("aria-disabled", isFull));
    root
      .querySelectorAll('[data-tap="bidFace"]')
      .forEach((each, at) => each.setAttribute("aria-pressed", at + 1 === face));
    if (part("#bid-quantity").value !== quantity) part("#bid-quantity").value = quantity;
    part(".bid-words").textContent =
      face && /^\d{1,3}$/.test(quantity) ? bidWords({ quantity: Number(quantity), face }) : "";
    part('[data-tap="palifico"]').setAttribute("aria-pressed", isPalifico);
    part(".player-count").textContent = counted(seats.length, "player");
    part(".dice-each").textContent = each;
    part(".undo").disabled = !past.length;
    part(".undone").textContent = past.at(-1)?.words ?? "";
    const rules = root.querySelector('[name="rules"]:checked + span')?.textContent ?? "Unknown";
    part(".table-words").textContent = `${rules}, ${counted(each, "die", "dice")} each`;
    part(".guest").hidden = isOwn;
    part(".guest a").hidden = !own;
  }

  root.addEventListener("click", (event) => {
    const { tap, value } = event.target.closest("button:not([aria-disabled=true])")?.dataset ?? {};
    if (!tap) return;
    if (tap in UNDONE) past.push({ state: lookup.state, words: UNDONE[tap](value) });
    lookup.set(game.taps[tap](lookup.state, value));
  });
  part("#bid-quantity").addEventListener("input", (event) =>
    lookup.set(game.taps.quantity(lookup.state, event.target.value)),
  );
  part(".undo").addEventListener("click", () => lookup.set(past.pop().state));
  part(".guest button").addEventListener("click", () => {
    isOwn = true;
    if (own) past.push({ state: own.state, words: "Your own game was replaced" });
    lookup.set({});
  });
  lookup.start(isOwn ? (own?.state ?? { ...blank, ...facts.start }) : linked());
})();
