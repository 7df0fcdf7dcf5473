// Several groups of cards, turn by turn, as odds/decks/mulligans.py has it for separate groups.
//
// A stand-in takes the place of one card of any group, as a card that searches for it does.
// `keep` is "best", "wants", or the least and most of the first group that a hand must have.
"use strict";

oddsbook.byTurn = ({ deck, groups, standIns, any, hand, draws, mulligan, mulligans, keep }) => {
  const { choices, Ratio } = oddsbook;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const choose = (n, k) => choices(n, k)[k];
  // After the groups come the stand-ins, and last the cards of no group.
  const named = [...groups.map(({ copies }) => copies), standIns];
  const piles = [...named, deck - sum(named)];
  const isMet = ({ least, most }, count) => count >= least && count <= most;
  // The stand-ins that the goal lacks, with so many cards of one more pile. Infinity is too many.
  function lacking(before, at, count) {
    if (at > groups.length) return before;
    if (at === groups.length) return before <= count ? 0 : Infinity;
    const own = count > groups[at].most ? Infinity : Math.max(0, groups[at].least - count);
    const after = any ? Math.min(before, own) : before + own;
    return after > standIns ? Infinity : after;
  }
  const atFirst = any ? Infinity : 0;
  const meetsGoal = (held) =>
    held.reduce((short, count, at) => lacking(short, at, count), atFirst) === 0;

  function selections([copies, ...later], size) {
    if (!later.length) return size <= copies ? [[size]] : [];
    return Array.from({ length: Math.min(copies, size) + 1 }, (_, taken) =>
      selections(later, size - taken).map((rest) => [taken, ...rest]),
    ).flat();
  }

  // Item d is the ways to draw d more cards and meet the goal.
  function ways(seen, held, most) {
    let byLack = new Map([[atFirst, [1n]]]);
    piles.forEach((copies, at) => {
      const next = new Map();
      for (const [short, product] of byLack)
        choices(copies - seen[at], most).forEach((own, drawn) => {
          const after = lacking(short, at, held[at] + drawn);
          const canRecover = any && at < groups.length - 1;
          if (!own || (after === Infinity && !canRecover)) return;
          if (!next.has(after)) next.set(after, Array(most + 1).fill(0n));
          const sums = next.get(after);
          for (let before = 0; before < product.length && before + drawn <= most; before += 1)
            sums[before + drawn] += own * product[before];
        });
      byLack = next;
    });
    return byLack.get(0) ?? Array(most + 1).fill(0n);
  }

  if (mulligan === "none") {
    const none = piles.map(() => 0);
    const found = ways(none, none, hand + draws.at(-1));
    return draws.map((more) => new Ratio(found[hand + more], choose(deck, hand + more)));
  }

  const hands = selections(piles, hand).map((cards) => ({
    cards,
    weight: cards.reduce((product, count, at) => product * choose(piles[at], count), 1n),
    mayKeep: keep === "best" || (keep === "wants" ? meetsGoal(cards) : isMet(keep, cards[0])),
  }));
  const hasLimit = groups.some(({ copies, most }) => most < copies);
  function best(cards, bottomed) {
    // Without an upper limit, a card of no group is the one to put down.
    const spare = hasLimit ? 0 : Math.min(bottomed, cards.at(-1));
    const rest = [...cards.slice(0, -1), cards.at(-1) - spare];
    const options = selections(rest, hand - bottomed).map((held) =>
      ways(cards, held, draws.at(-1)),
    );
    return draws.map((d) => options.reduce((most, each) => (each[d] > most ? each[d] : most), 0n));
  }

  // Work back from the last hand, which is kept whatever it holds. `later` is the ways to win from
  // the next mulligan on, counted `scale` times.
  let [later, scale] = [null, 1n];
  for (let taken = mulligans; taken >= 0; taken -= 1) {
    const won = draws.map(() => 0n);
    for (const { cards, weight, mayKeep } of hands) {
      const kept = mayKeep || !later ? best(cards, mulligan === "london" ? taken : 0) : null;
      draws.forEach((_, at) => {
        const isBetterThrown = later && keep === "best" && later[at] > scale * kept[at];
        won[at] += weight * (!kept || isBetterThrown ? later[at] : scale * kept[at]);
      });
    }
    [later, scale] = [won, scale * choose(deck, hand)];
  }
  return draws.map((more, at) => new Ratio(later[at], scale * choose(deck - hand, more)));
};
