// Liar's Dice: draws the verdict and every move.
"use strict";

(() => {
  const { counted, element, heat, liars } = oddsbook;
  const CALLS = { liar: "Call liar", spot_on: "Call spot on" };
  const WIDE_GAP = new oddsbook.Ratio(2n, 5n);

  const die = (face) =>
    element("span", {
      class: `die die-${liars.faceName(face)}`,
      role: "img",
      "aria-label": liars.faceName(face),
    });
  const moveText = (move) => (move.kind === "raise" ? liars.bidText(move) : move.kind);
  const wildName = ({ faces }) => (faces.includes(liars.STAR) ? "stars" : "ones");

  function moveCell(move, { safest, belief }, bidWords) {
    return element(
      "div",
      {
        class: `move ${heat(move.adjusted)}${move === safest ? " safest" : ""}`,
        "data-move": moveText(move),
        "data-normal": move.normal,
        "data-adjusted": move.adjusted,
      },
      element(
        "span",
        {},
        CALLS[move.kind] ?? bidWords(move),
        move === safest ? element("em", {}, "safest") : null,
      ),
      element("strong", {}, move.adjusted.percent()),
      belief ? element("small", {}, move.normal.percent()) : null,
    );
  }

  function moves({ rules }, judgement, bidWords) {
    const cell = (move) => moveCell(move, judgement, bidWords);
    const rows = rules.faces.flatMap((face) => {
      const raises = judgement.raises.filter((move) => move.face === face);
      return raises.length
        ? [element("div", { class: "move-row" }, die(face), raises.map(cell))]
        : [];
    });
    const key = judgement.belief
      ? "Large figures are bluff-adjusted, small ones normal. The safest move looks one step ahead; it is not optimal play."
      : "These are normal odds.";
    return element(
      "div",
      { class: "moves" },
      element("p", {}, `The chance that each move is right. ${key}`),
      element("div", { class: "move-calls" }, judgement.calls.map(cell)),
      rows,
    );
  }

  function chart({ bid, rules }, judgement) {
    const odds = judgement.faces[bid.face];
    return oddsbook.chart(
      odds.adjusted.shifted(odds.matches),
      bid.quantity,
      oddsbook.MEASURES.at_least,
      `All ${liars.faceName(bid.face)}s${odds.wild ? ` and wild ${wildName(rules)}` : ""}`,
    );
  }

  // Why the card makes its move, as games/liars/words.py has it.
  function reason({ bid, total, hand }, { card, faces, isAtGap }) {
    const held = (face) => `You hold ${faces[face].matches}`;
    if (!bid) return `${held(card.face)} of those, and the rest are likely.`;
    const [needed, unseen] = [bid.quantity - faces[bid.face].matches, total - hand.length];
    const theirs = `Their bid needs ${needed} of the ${counted(unseen, "die", "dice")} unseen`;
    if (needed > unseen) return "Your dice rule their bid out.";
    if (isAtGap) return `${theirs}. That is too many.`;
    if (card.kind === "liar") return `${theirs}, and every raise needs too many.`;
    return needed > 0 ? `${theirs}: too few to call.` : "Your own dice make their bid true.";
  }

  function verdict(position, judgement, bidWords) {
    const { rules, players, total } = position;
    const { card, standing, faces } = judgement;
    const plain = { palifico: "palifico", "no-wilds": "no wilds" }[rules.name];
    const ones = wildName(rules);
    const wilds = plain ?? (faces[(standing ?? card).face].wild ? `${ones} wild` : `${ones} only`);
    const chance = (ratio) => (ratio.above ? ratio.percent() : "impossible");
    const others = standing && [
      `Normal: ${chance(card.normal)}. `,
      element(
        "span",
        { class: "answer-standing", "data-fraction": standing.adjusted },
        `Their bid: ${chance(standing.adjusted)}. `,
      ),
    ];
    // A low figure beside a raise would seem to speak against it.
    const isCallLikelier = standing && judgement.calls[0].adjusted.exceeds(card.adjusted);
    const comfort = "A call is likelier to win, but a raise loses only if it is called.";
    return [
      element(
        "p",
        { class: "answer-move", "data-move": moveText(card) },
        CALLS[card.kind] ?? `Bid ${bidWords(card)}`,
      ),
      element(
        "p",
        { class: "answer", "data-fraction": card.adjusted },
        element("strong", {}, chance(card.adjusted)),
        card.kind === "raise" ? " that your bid is true" : " that the call wins",
      ),
      element("p", { class: "answer-why" }, reason(position, judgement)),
      ...(isCallLikelier ? [element("p", { class: "answer-comfort" }, comfort)] : []),
      element(
        "p",
        { class: "answer-words" },
        others ?? [],
        `${players} players, ${counted(total, "die", "dice")}, ${wilds}.`,
      ),
    ];
  }

  function caution({ standing }) {
    if (!standing?.adjusted.exceeds(standing.normal.plus(WIDE_GAP))) return [];
    const words =
      "The model takes so bold a bid as a sign of a very strong hand. Against a wild bluffer, go by the normal odds.";
    return [element("p", { class: "lookup-caution" }, words)];
  }

  oddsbook.liars.die = die;
  oddsbook.liars.parts = (position, judgement, bidWords) => ({
    answer: verdict(position, judgement, bidWords),
    detail: [
      ...caution(judgement),
      moves(position, judgement, bidWords),
      ...(position.bid ? [chart(position, judgement)] : []),
    ],
    working: oddsbook.liars.working(position, judgement, bidWords),
  });
})();
