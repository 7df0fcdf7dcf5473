// Liar's Dice: the solved move of an endgame, and the bids so far that it depends on.
//
// `earlier` lists the bids before the standing one. With none standing, it ends in my own move.
"use strict";

oddsbook.liars.endgame = (lookup, bidWords) => {
  const { element, liars, quoted, Refusal } = oddsbook;
  const { bidText: text, bidOf: parsed } = liars;
  // The likeliest moves of a mix are listed, and any others are folded away.
  const MOST_LISTED = 4;
  const words = (move) => (move === "liar" ? "call liar" : `bid ${bidWords(parsed(move))}`);
  const capital = (phrase) => phrase[0].toUpperCase() + phrase.slice(1);

  const mayFollow = ({ rules, total }, last) =>
    last === "liar" ? [] : liars.legalBids(rules, last ? parsed(last) : null, total).map(text);

  function isSolved({ rules, players, hand, total }) {
    const { solved } = lookup.facts;
    const most = Math.max(hand.length, total - hand.length);
    return players === 2 && most <= solved.mostDice && solved.rules.includes(rules.name);
  }

  function movesSoFar(position) {
    const { earlier, bid } = position;
    const moves = [...earlier, ...(bid ? [text(bid)] : [])];
    const wrong = moves.findIndex(
      (move, at) =>
        !mayFollow(position, moves[at - 1]).includes(move) && !(move === "liar" && at > 0),
    );
    if (wrong < 0) return moves;
    // A bid that cannot open has earlier ones that were not tapped in.
    if (!earlier.length) return null;
    const place = wrong ? `follow ${quoted(moves[wrong - 1])}` : "open";
    const lowest = mayFollow(position, earlier.at(-1))[0];
    const offers =
      wrong < earlier.length
        ? { "Take it back": { earlier: `${earlier.slice(0, wrong)}`, bid: "" } }
        : {
            ...(lowest && { [`Make it ${bidWords(parsed(lowest))}`]: { bid: lowest } }),
            "Take it back": { bid: "" },
          };
    throw new Refusal(`The bid ${quoted(moves[wrong])} may not ${place}.`, offers);
  }

  // Each move with its chance, likeliest first, or null if the strategy would not have bid so.
  async function solvedMix({ rules, hand, total }, bids) {
    const seat = [rules.name, hand.length, total - hand.length];
    const rows = await lookup.shard("liars_endgame_moves", ...seat);
    const held = [...hand].sort().join("");
    function mixAfter(count) {
      const made = bids.slice(0, count).join(" ") || "none";
      const row = rows.find((each) => each[3] === held && each[4] === made);
      const [weights, moves] = row?.slice(5) ?? ["1 1", ["liar"]];
      const series = oddsbook.Series.parse(weights);
      return moves.map((move, at) => ({ move, chance: series.exactly(at) }));
    }
    const isFollowed = (bid, at) =>
      (bids.length - at) % 2 || mixAfter(at).some(({ move }) => move === bid);
    if (!bids.every(isFollowed)) return null;
    const [least] = await lookup.stored("liars_endgames", ...seat);
    return {
      mix: mixAfter(bids.length).sort(
        (a, b) => b.chance.exceeds(a.chance) - a.chance.exceeds(b.chance),
      ),
      least: least.exactly(bids.length % 2 ? 0 : 1),
    };
  }

  function rolled(mix) {
    let rest = Math.random();
    const isHit = ({ chance }) => (rest -= Number(chance.above) / Number(chance.below)) < 0;
    return (mix.find(isHit) ?? mix[0]).move;
  }

  const play = (bids, move) => lookup.set({ earlier: [...bids, move].join(","), bid: "" });

  function button(label, attributes, onClick) {
    const node = element("button", { type: "button", ...attributes }, label);
    node.addEventListener("click", onClick);
    return node;
  }

  function mixList(mix) {
    const share = (chance) => element("b", {}, chance.percent().replace(".0%", "%"));
    const list = (moves) =>
      element(
        "ul",
        {},
        moves.map(({ move, chance }) =>
          element(
            "li",
            { "data-move": move, "data-fraction": chance },
            share(chance),
            ` ${words(move)}`,
          ),
        ),
      );
    if (mix.length <= MOST_LISTED) return [list(mix)];
    const rare = mix.slice(MOST_LISTED - 1);
    const rest = share(oddsbook.Ratio.sum(rare.map(({ chance }) => chance)));
    const summary = element("summary", {}, rest, ` ${rare.length} rarer moves`);
    return [list(mix.slice(0, MOST_LISTED - 1)), element("details", {}, summary, list(rare))];
  }

  function verdict(bids, { mix, least }) {
    const [{ move, chance }] = mix;
    const roll = button(mix.length > 1 ? "Roll for it" : "Play it", { class: "offer roll" }, () =>
      play(bids, rolled(mix)),
    );
    const only = { class: "answer-move", "data-move": move, "data-fraction": chance };
    const lead =
      mix.length > 1
        ? [
            element("p", { class: "answer-why" }, "Mix your moves, so that they cannot read you."),
            element("div", { class: "mix" }, element("div", {}, mixList(mix)), roll),
          ]
        : [element("p", only, capital(words(move))), roll];
    return [
      element("div", { class: "answer-solved" }, lead),
      element(
        "p",
        { class: "answer-words", "data-fraction": least },
        `Solved: played so from the first bid, with no spot on, it wins at least ${least.percent()} of rounds.`,
      ),
    ];
  }

  function afterMyMove(move) {
    const next = move === "liar" ? "who lost a die" : "their raise, or who lost a die";
    return [
      element("p", { class: "answer-move played" }, capital(words(move))),
      element("p", { class: "answer-why" }, `Then tap in ${next}.`),
    ];
  }

  // The list of the bids so far, a way to add my own, and a way back.
  function history(position, moves, isMyTurn) {
    const who = (at) => ((moves.length - at) % 2 === Number(isMyTurn) ? "they" : "you");
    const said = moves.map((move, at) => `${who(at)} ${words(move)}`).join(", ");
    const options = isMyTurn ? mayFollow(position, moves.at(-1)) : [];
    const mine = element(
      "select",
      { "aria-label": "Your own bid", disabled: options.length ? undefined : "" },
      element("option", {}, "I bid…"),
      options.map((move) => element("option", { value: move }, bidWords(parsed(move)))),
    );
    mine.addEventListener("change", () => play(moves, mine.value));
    const back = () =>
      lookup.set(
        isMyTurn ? { bid: "" } : { earlier: moves.slice(0, -2).join(","), bid: moves.at(-2) ?? "" },
      );
    const none = moves.length ? undefined : "";
    return [
      element("span", {}, "Bids so far ", element("small", {}, said || "none: you open")),
      element(
        "div",
        { class: "bid" },
        mine,
        button("Take back", { class: "plain", disabled: none }, back),
      ),
    ];
  }

  // The parts of the answer by the odds, with what an endgame puts in their place.
  return async function parts(position, byOdds) {
    const moves = isSolved(position) && movesSoFar(position);
    if (!moves) return byOdds;
    const isMyTurn = Boolean(position.bid) || !moves.length;
    const bids = history(position, moves, isMyTurn);
    if (!isMyTurn) return { answer: afterMyMove(moves.at(-1)), bids };
    const solved = await solvedMix(position, moves);
    if (solved) return { ...byOdds, answer: verdict(moves, solved), bids };
    const note =
      "The solved strategy never reaches these bids with your hand, so this is the card’s move.";
    return {
      ...byOdds,
      answer: [...byOdds.answer, element("p", { class: "answer-words unreached" }, note)],
      bids,
    };
  };
};
