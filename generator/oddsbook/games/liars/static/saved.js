// Liar's Dice: this device's own game. Storage may be switched off, or hold anything.
//
// A saved game is its `state`, and the game that it `replaced` if it came from a shared link.
"use strict";

oddsbook.liars.saved = (blank, events) => {
  const FOLDER = new URL(".", location.href).pathname;
  // A key of its own, so that a tab which still runs an earlier release cannot write over it.
  const KEY = `oddsbook events ${FOLDER}`;
  // Release 1.1 kept a state and the states before it. Release 1.0 kept only the table.
  const STATES_KEY = `oddsbook game ${FOLDER}`;
  const TABLE_KEYS = [`oddsbook table ${FOLDER}index.html`, `oddsbook table ${FOLDER}`];

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  const texts = (found, usual = blank) =>
    Object.fromEntries(
      Object.entries(usual).map(([name, text]) => [
        name,
        typeof found?.[name] === "string" ? found[name] : text,
      ]),
    );

  // The event that release 1.1 described in these words, and after which the state was `next`.
  function eventOf(words, next) {
    const [, player = 1, change] = words.match(/^(?:You|Player (\d+)) (lost|gained) a die$/) ?? [];
    if (change) return `${change}${player - 1}`;
    const known = { "A player joined": "joined", "A player left": "left", "A new round": "round" };
    return words === "A new game" ? `new${next.each}` : known[words];
  }

  function fromStates({ state: found, past }) {
    const { over, ...state } = texts(found, { ...blank, over: "" });
    const steps = (Array.isArray(past) ? past : []).map((step) => ({
      words: `${step?.words}`,
      state: texts(step?.state),
    }));
    const table = (from) => `${events.replay(from).seats}`;
    // As many of the last steps as lead to the saved table become its events.
    const histories = steps.map(({ state: { mine, others, each } }, first) => {
      const made = steps.map(({ words }, at) => eventOf(words, steps[at + 1]?.state ?? state));
      return { mine, others, each, events: made.slice(first).filter(Boolean).join(".") };
    });
    const history = histories.find((each) => table({ ...state, ...each }) === table(state));
    const game = { ...state, ...history, palifico: "", example: over === "example" ? "1" : "" };
    const { ending } = events.replay(game);
    game.since = `${over === "1" && ending ? ending.at : events.listOf(game).length}`;
    if (over === "1" && !ending) Object.assign(game, { hand: "", bid: "", earlier: "" });
    const isPalifico = over === "1" ? state.palifico === "next" : Boolean(state.palifico);
    if (isPalifico !== events.replay(game).isPalifico)
      Object.assign(game, events.record(game, isPalifico ? "on" : "off"));
    // Under Bluff, a 1 stood for the star, which left the 6 for a real 1.
    const real = (face) => (state.rules === "bluff" && { 1: "*", 6: "1" }[face]) || face;
    return { ...game, hand: game.hand.replace(/\d/g, real), bid: game.bid.replace(/\d$/, real) };
  }

  // The saved game, or nothing on a first visit.
  function read() {
    const { state, replaced } = stored(KEY) ?? {};
    if (state) return { state: texts(state), replaced: replaced ? texts(replaced) : null };
    const older = { state: TABLE_KEYS.map(stored).find(Boolean), ...stored(STATES_KEY) };
    return older.state ? { state: fromStates(older), replaced: null } : null;
  }

  function write(game) {
    try {
      localStorage.setItem(KEY, JSON.stringify(game));
    } catch {
      // The address still holds the game.
    }
  }

  return { read, write };
};
