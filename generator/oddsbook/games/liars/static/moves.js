// Liar's Dice: the legal moves and their chances, by the rules of odds/liars_moves.py.
"use strict";

oddsbook.liars = (() => {
  const { binomial, Ratio, Series } = oddsbook;
  const FACES = [1, 2, 3, 4, 5, 6];
  const HALF = new Ratio(1n, 2n);

  const isWild = (rules, face) => rules.ones_wild && face !== 1;
  const matchChance = (wild) => new Ratio(1n, wild ? 3n : 6n);

  // Every bid that may follow, lowest first. The order comes with the page.
  function legalBids(rules, standing, total) {
    const counts = Array(FACES.length + 1).fill(0);
    const ladder = [...rules.ladder].map((face) => ({ quantity: ++counts[face], face: +face }));
    const rung = ladder.findIndex(
      (bid) => bid.quantity === standing?.quantity && bid.face === standing.face,
    );
    const allows = ({ face }) =>
      standing ? !rules.face_locked || face === standing.face : rules.opening.includes(face);
    return ladder.slice(rung + 1).filter((bid) => bid.quantity <= total && allows(bid));
  }

  function faceChange(rules, from, to) {
    if (!rules.ones_wild) return "no_wilds";
    if (from === 1) return "ones_to_face";
    return to === 1 ? "face_to_ones" : "face_to_face";
  }

  // What the standing bid says of its maker's matches, with each step of the working.
  function believe({ rules, bid, total, claimant, model, bluff }) {
    const chance = matchChance(isWild(rules, bid.face));
    const prior = binomial(claimant, chance);
    const others = binomial(total - claimant, chance);
    const seemsTrue = prior.weights.map((_, held) => others.atLeast(bid.quantity - held));
    const blind = binomial(total, chance).atLeast(bid.quantity);
    const cutOff = Number(BigInt(claimant) / chance.below);
    const weights = seemsTrue.map((informed, held) => {
      if (model === "threshold") return held >= cutOff ? Ratio.ONE : bluff;
      return bluff.plus(bluff.complement().times(informed).over(blind));
    });
    const products = weights.map((weight, held) => prior.exactly(held).times(weight));
    const posterior = new Series(Series.of(products).weights);
    return { prior, seemsTrue, blind, cutOff, weights, products, posterior };
  }

  // The claimant's matches for another face. A die counts for it with one chance if it matched
  // the standing bid, and with another if not.
  function onOtherFace({ weights }, [ifMatched, ifNot]) {
    const cases = weights.map((_, held) =>
      binomial(held, ifMatched).plus(binomial(weights.length - 1 - held, ifNot)),
    );
    const shares = Series.of(cases.map(({ total }, held) => new Ratio(weights[held], total)));
    return new Series(
      weights.map((_, count) =>
        cases.reduce((sum, each, held) => sum + shares.weights[held] * each.weights[count], 0n),
      ),
    );
  }

  function faceOdds({ hand, total, rules, bid, claimant }, belief, faceChanges, face) {
    const wild = isWild(rules, face);
    const matches = hand.filter((die) => die === face || (wild && die === 1)).length;
    const unknown = binomial(total - hand.length, matchChance(wild));
    if (!bid) return { face, wild, matches, unknown, adjusted: unknown };
    const rest = binomial(total - hand.length - claimant, matchChance(wild));
    const change = faceChanges[faceChange(rules, bid.face, face)].map(Ratio.parse);
    const held = face === bid.face ? belief.posterior : onOtherFace(belief.posterior, change);
    return { face, wild, matches, unknown, rest, adjusted: held.plus(rest) };
  }

  // `measure` is "atLeast" or "exactly".
  const chances = (odds, measure, quantity) => ({
    normal: odds.unknown[measure](quantity - odds.matches),
    adjusted: odds.adjusted[measure](quantity - odds.matches),
  });

  const raise = (odds, quantity) => ({
    kind: "raise",
    quantity,
    face: odds.face,
    ...chances(odds, "atLeast", quantity),
  });
  const likeliest = (moves) =>
    moves.reduce((best, move) => (move.adjusted.exceeds(best.adjusted) ? move : best));

  // The most matches among the unknown dice that are at least so likely.
  const mostThatIs = (level, { unknown }) =>
    unknown.weights.findLastIndex((_, k) => !level.exceeds(unknown.atLeast(k)));

  // The lowest openings are all but certain, so those around the last one at 50% are listed.
  const lowestListed = ({ bid }, odds, lowest) =>
    bid ? lowest : Math.max(lowest, odds.matches + mostThatIs(HALF, odds) - 1);

  // The whole-game card's bid, or null for its call, as odds/liars_by_heart.py has it.
  function cardBid({ rules, bid }, faces, least, { openAt, callBelow }) {
    const needed = ({ quantity, face }) => quantity - faces[face - 1].matches;
    const margin = (level, { face }) => mostThatIs(Ratio.parse(level), faces[face - 1]);
    if (!least.length || (bid && needed(bid) > margin(callBelow, bid))) return null;
    const isLastResort = ({ face }) => rules.ones_wild && face === 1;
    const keepsFace = ({ face }) => face === bid?.face;
    const [best] = [...least].sort(
      (a, b) =>
        isLastResort(a) - isLastResort(b) ||
        needed(a) - needed(b) ||
        keepsFace(b) - keepsFace(a) ||
        b.face - a.face,
    );
    const odds = faces[best.face - 1];
    return raise(odds, bid ? best.quantity : Math.max(1, odds.matches + margin(openAt, best)));
  }

  // When opening: the highest bid that is still 50% likely or, if none is, the likeliest.
  function boldest(raises) {
    const likely = raises.filter((move) => !HALF.exceeds(move.normal));
    const highest = Math.max(...likely.map((move) => move.quantity));
    return likeliest(likely.length ? likely.filter((move) => move.quantity === highest) : raises);
  }

  function judge(position, { faceChanges, raisesListed, card: levels }) {
    const { rules, bid, total, spotOn } = position;
    const belief = bid && believe(position);
    const faces = FACES.map((face) => faceOdds(position, belief, faceChanges, face));
    const legal = legalBids(rules, bid, total);
    const least = FACES.flatMap((face) => legal.find((each) => each.face === face) ?? []);
    const card = cardBid(position, faces, least, levels);
    const raises = least.flatMap(({ quantity, face }) => {
      const odds = faces[face - 1];
      const lowest = lowestListed(position, odds, quantity);
      const listed = Math.min(raisesListed, total + 1 - lowest);
      return Array.from({ length: listed }, (_, at) => raise(odds, lowest + at));
    });
    if (!bid) return { faces, calls: [], raises, advice: boldest(raises), card };
    const standing = raise(faces[bid.face - 1], bid.quantity);
    const calls = [
      {
        kind: "liar",
        normal: standing.normal.complement(),
        adjusted: standing.adjusted.complement(),
      },
      { kind: "spot_on", ...chances(faces[bid.face - 1], "exactly", bid.quantity) },
    ].slice(0, spotOn ? 2 : 1);
    const lowestFirst = [...raises].sort((a, b) => a.quantity - b.quantity || a.face - b.face);
    return {
      faces,
      standing,
      calls,
      raises,
      advice: likeliest([...calls, ...lowestFirst]),
      card: card ?? calls[0],
      belief,
    };
  }

  return { FACES, HALF, matchChance, legalBids, judge };
})();
