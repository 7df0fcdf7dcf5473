// Liar's Dice: draws the verdict and every move.
"use strict";

(() => {
  const { counted, element, heat } = oddsbook;
  const CALLS = { liar: "Call liar", spot_on: "Call spot on" };
  const WIDE_GAP = new oddsbook.Ratio(2n, 5n);

  const die = (face) =>
    element("span", { class: `die die-${face}`, role: "img", "aria-label": `${face}` });

  function moveCell(move, judgement, bidWords) {
    const isAdvised = move === judgement.advice;
    return element(
      "div",
      {
        class: `move ${heat(move.adjusted)}${isAdvised ? " safest" : ""}`,
        "data-move": move.kind === "raise" ? `${move.quantity}x${move.face}` : move.kind,
        "data-normal": move.normal,
        "data-adjusted": move.adjusted,
      },
      element(
        "span",
        {},
        CALLS[move.kind] ?? bidWords(move),
        isAdvised ? element("em", {}, judgement.belief ? "safest" : "open") : null,
      ),
      element("strong", {}, move.adjusted.percent()),
      judgement.belief ? element("small", {}, move.normal.percent()) : null,
    );
  }

  function moves(judgement, bidWords) {
    const cell = (move) => moveCell(move, judgement, bidWords);
    const rows = oddsbook.liars.FACES.flatMap((face) => {
      const raises = judgement.raises.filter((move) => move.face === face);
      return raises.length
        ? [element("div", { class: "move-row" }, die(face), raises.map(cell))]
        : [];
    });
    const key = judgement.belief
      ? "Large figures are bluff-adjusted, small ones normal. "
      : "These are normal odds. ";
    return element(
      "div",
      { class: "moves" },
      element("div", { class: "move-calls" }, judgement.calls.map(cell)),
      rows,
      element(
        "p",
        {},
        `The chance that each move is right. ${key}This looks one step ahead; it is not optimal play.`,
      ),
    );
  }

  function chart({ bid }, judgement) {
    const odds = judgement.faces[bid.face - 1];
    return oddsbook.chart(
      odds.adjusted.shifted(odds.matches),
      bid.quantity,
      oddsbook.MEASURES.at_least,
      `All ${bid.face}s${odds.wild ? " and wild ones" : ""}`,
    );
  }

  function verdict({ bid, rules, players, total }, { advice, card, standing, faces }, bidWords) {
    const shown = standing ?? advice;
    const plain = { palifico: "palifico", "no-wilds": "no wilds" }[rules.name];
    const ones = rules.name === "bluff" ? "stars" : "ones";
    const wilds = plain ?? (faces[shown.face - 1].wild ? `wild ${ones} included` : `${ones} only`);
    const claim = `At least ${bidWords(shown)}, ${wilds}: ${players} players, ${counted(total, "die", "dice")}.`;
    const words = (move) => CALLS[move.kind]?.toLowerCase() ?? `bid ${bidWords(move)}`;
    const move = element("strong", {}, words(advice));
    const line = (...parts) => element("p", { class: "answer-advice" }, ...parts);
    const byCard = element(
      "p",
      { class: "answer-card" },
      "The card’s rule: ",
      element("strong", {}, words(card)),
    );
    if (!bid) {
      const isLikely = !oddsbook.liars.HALF.exceeds(advice.normal);
      const why = isLikely ? "the most that is still likely" : "the likeliest";
      return [
        ...oddsbook.headline(advice.normal, claim),
        line("You open: ", move, `, ${why}`),
        byCard,
      ];
    }
    const normal = standing.normal.above ? standing.normal.percent() : "impossible";
    return [
      ...oddsbook.headline(standing.adjusted, `${claim} Adjusted; normal is ${normal}.`),
      line("Safest: ", move, `, ${advice.adjusted.percent()}`),
      byCard,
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
      moves(judgement, bidWords),
      ...(position.bid ? [chart(position, judgement)] : []),
    ],
    working: oddsbook.liars.working(position, judgement, bidWords),
  });
})();
