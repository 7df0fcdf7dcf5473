// Liar's Dice: the controls. A link that was shared never touches this device's own game.
"use strict";

(() => {
  const { element, counted, liars, replaceButtons } = oddsbook;
  const root = document.querySelector('[data-lookup="liars"]');
  const part = (selector) => root.querySelector(selector);
  const lookup = new oddsbook.Lookup(root, { answer, controls, changed, shared });
  const { facts } = lookup;
  const events = liars.events(facts);
  const game = liars.game(facts, events);
  const blank = { ...lookup.state, ...facts.start, example: "", bid: "" };
  const saved = liars.saved(blank, events);
  // The saved game as this tab last saw it.
  let own = saved.read();
  // A reload is known by its mark in the history, and a bookmark by being the saved state.
  let isOwn =
    !location.search ||
    Boolean(own && (history.state?.isOwn || location.search === lookup.query(own.state)));

  const bidWords = ({ quantity, face }) =>
    `${facts.numberWords[quantity] ?? quantity} ${liars.faceName(face)}${quantity === 1 ? "" : "s"}`;
  const endgame = liars.endgame(lookup, bidWords);

  async function answer() {
    const position = game.position(lookup);
    return endgame(position, liars.parts(position, liars.judge(position, facts), bidWords));
  }

  function changed(state) {
    if (isOwn && JSON.stringify(state) !== JSON.stringify(own?.state)) {
      saved.write({ state, replaced: own?.replaced });
      own = saved.read();
    }
    return { isOwn };
  }

  // Another tab may have played on. Its game is taken up before this tab can change anything.
  function catchUp() {
    const latest = saved.read();
    if (!latest || JSON.stringify(latest) === JSON.stringify(own)) return;
    own = latest;
    lookup.set(isOwn ? own.state : {});
  }

  function shared(state) {
    return Object.fromEntries(Object.entries(game.flat(state)).filter(([, text]) => text));
  }

  // A link need not say how many dice its hand has, and may give palifico as the rules.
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

  function seatTile(by, dice, seat) {
    const name = events.seatName(seat);
    const isClaimant = seat > 0 && seat === by;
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

  function drawHand({ hand, seats, rules, isExample }) {
    const isFull = hand.length >= seats[0] && !isExample;
    const held = hand.map((die, at) =>
      button("remove", at, { "aria-label": `Take out the ${liars.faceName(die)}` }, liars.die(die)),
    );
    const gaps = Array.from({ length: seats[0] - hand.length }, () =>
      element("i", { class: "gap" }),
    );
    replaceButtons(part(".hand-dice"), [...held, ...gaps]);
    part(".hand-dice").classList.toggle("example", isExample);
    const hint = isFull ? "tap one to take it out" : "tap them in below";
    part("#hand-label small").textContent = isExample ? "an example: tap in your own" : hint;
    drawFaces(".hand-faces", "add", rules, (face) => ({
      "aria-label": `Add a ${liars.faceName(face)}`,
      "aria-disabled": isFull,
    }));
  }

  // The star stands last, where the 6 of other dice does.
  function drawFaces(selector, tap, { faces }, attributesOf) {
    const inOrder = [...faces].sort((a, b) => (a === liars.STAR) - (b === liars.STAR));
    const faceButton = (face) =>
      button(tap, liars.faceText(face), attributesOf(face), liars.die(face));
    replaceButtons(part(selector), inOrder.map(faceButton));
  }

  function drawBid({ quantity, face, rules, isPalifico }) {
    drawFaces(".bid-faces", "bidFace", rules, (each) => ({
      "aria-label": `The bid is on ${liars.faceName(each)}s`,
      "aria-pressed": each === face,
    }));
    if (part("#bid-quantity").value !== quantity) part("#bid-quantity").value = quantity;
    const isWhole = face !== null && /^\d{1,3}$/.test(quantity);
    part(".bid-words").textContent = isWhole ? bidWords({ quantity: Number(quantity), face }) : "";
    part('[data-tap="palifico"]').setAttribute("aria-pressed", isPalifico);
    part('[data-tap="palifico"]').hidden = !rules.has_palifico;
  }

  function controls(state) {
    const now = game.shown(state);
    const { seats, each, by } = now;
    drawHand(now);
    drawBid(now);
    replaceButtons(
      part('.seats[role="group"]'),
      seats.map((dice, seat) => seatTile(by, dice, seat)),
    );
    part(".player-count").textContent = counted(seats.length, "player");
    part(".dice-each").textContent = each;
    const last = events.listOf(state).at(-1);
    const replaced = isOwn && own?.replaced ? "Your game was replaced" : "";
    part(".undone").textContent = last ? events.inWords(last) : replaced;
    part(".undo").disabled = !last && !replaced;
    const rules = root.querySelector('[name="rules"]:checked + span')?.textContent ?? "Unknown";
    part(".table-words").textContent = `${rules}, ${counted(each, "die", "dice")} each`;
    part(".guest").hidden = isOwn;
    part(".guest a").hidden = !own;
  }

  const tapped = (tap, value) => lookup.set(game.taps[tap](lookup.state, value));

  function undo() {
    if (events.listOf(lookup.state).length) return lookup.set(events.undo(lookup.state));
    const { replaced } = own;
    own = null;
    return lookup.set(replaced);
  }

  function makeItMine() {
    [isOwn, own] = [true, { replaced: own?.state }];
    lookup.set(game.flat(lookup.state));
  }

  for (const kind of ["click", "input"]) root.addEventListener(kind, catchUp, { capture: true });
  for (const kind of ["storage", "pageshow", "focus"]) addEventListener(kind, catchUp);
  root.addEventListener("click", (event) => {
    const { tap, value } = event.target.closest("button:not([aria-disabled=true])")?.dataset ?? {};
    if (tap) tapped(tap, value);
  });
  part("#bid-quantity").addEventListener("input", (event) =>
    tapped("quantity", event.target.value),
  );
  part(".undo").addEventListener("click", undo);
  part(".guest button").addEventListener("click", makeItMine);

  lookup.start(isOwn ? (own?.state ?? { ...blank, ...facts.start }) : linked());
})();
