// Liar's Dice: the legal moves and their chances, by the rules of odds/liars/moves.py.
"use strict";

oddsbook.liars = (() => {
  const { binomial, Ratio, Series } = oddsbook;
  const STAR = 0;

  const faceOf = (text) => (text === "*" ? STAR : Number(text));
  const faceText = (face) => (face === STAR ? "*" : `${face}`);
  const faceName = (face) => (face === STAR ? "star" : `${face}`);
  const bidText = ({ quantity, face }) => `${quantity}x${faceText(face)}`;

  function bidOf(text) {
    const [, quantity, face] = text.match(/^(\d{1,3})x([1-6*])$/) ?? [];
    return face ? { quantity: Number(quantity), face: faceOf(face) } : null;
  }

  // The face that may be wild: 1, or the star that takes its part.
  const ones = (rules) => rules.faces[0];
  const isWild = (rules, face) => rules.ones_wild && face !== ones(rules);
  const matchChance = (wild) => new Ratio(1n, wild ? 3n : 6n);

  // Every bid that may follow, lowest first. The order comes with the page.
  function legalBids(rules, standing, total) {
    const counts = Array(Math.max(...rules.faces) + 1).fill(0);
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
    if (from === ones(rules)) return "ones_to_face";
    return to === ones(rules) ? "face_to_ones" : "face_to_face";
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
    const matches = hand.filter((die) => die === face || (wild && die === ones(rules))).length;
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

  // How hard a bid is to meet, on one scale for all faces.
  function need(rules, odds, quantity) {
    const lacking = quantity - odds.matches;
    return rules.ones_wild && !odds.wild ? 2 * lacking - 1 : lacking;
  }

  // The whole-game card's bid, or null for its call, as odds/liars/by_heart.py has it.
  function cardBid({ bid, total, hand, rules }, faces, least, levels) {
    const [onBest] = least
      .map((each) => ({ ...each, odds: faces[each.face] }))
      .sort(
        ({ odds: a }, { odds: b }) => b.wild - a.wild || b.matches - a.matches || b.face - a.face,
      );
    if (!bid) return raise(onBest.odds, openingOn(onBest.odds, levels));
    const needOf = ({ quantity, face }) => need(rules, faces[face], quantity);
    const onOnes = rules.converts_ones && least.find(({ face }) => face === ones(rules));
    const choices = bid.face === ones(rules) ? [onOnes, onBest] : [onBest, onOnes];
    const [mine] = choices.filter(Boolean).sort((a, b) => needOf(a) - needOf(b));
    const gap = gapOf(faces, levels);
    if (!mine || needOf(bid) >= gap || needOf(mine) > gap) return null;
    const isPossible = mine.quantity - faces[mine.face].matches <= total - hand.length;
    return isPossible ? raise(faces[mine.face], mine.quantity) : null;
  }

  // Under all rules, 2 is an ordinary face.
  const gapOf = (faces, { callBelow }) => mostThatIs(Ratio.parse(callBelow), faces[2]) + 1;
  const openingOn = (odds, { openAt }) =>
    Math.max(1, odds.matches + mostThatIs(Ratio.parse(openAt), odds));

  function judge(position, { faceChanges, raisesListed, card: levels }) {
    const { rules, bid, total, spotOn } = position;
    const belief = bid && believe(position);
    const faces = Object.fromEntries(
      rules.faces.map((face) => [face, faceOdds(position, belief, faceChanges, face)]),
    );
    const legal = legalBids(rules, bid, total);
    const least = rules.faces.flatMap((face) => legal.find((each) => each.face === face) ?? []);
    const card = cardBid(position, faces, least, levels);
    const raises = least.flatMap(({ quantity, face }) => {
      // The lowest openings are all but certain, so the list starts where the card would.
      const lowest = bid ? quantity : openingOn(faces[face], levels);
      const listed = Math.min(raisesListed, total + 1 - lowest);
      return Array.from({ length: listed }, (_, at) => raise(faces[face], lowest + at));
    });
    if (!bid) return { faces, calls: [], raises, card };

    const standing = raise(faces[bid.face], bid.quantity);
    const calls = [
      {
        kind: "liar",
        normal: standing.normal.complement(),
        adjusted: standing.adjusted.complement(),
      },
      { kind: "spot_on", ...chances(faces[bid.face], "exactly", bid.quantity) },
    ].slice(0, spotOn ? 2 : 1);
    const lowestFirst = [...raises].sort((a, b) => a.quantity - b.quantity || a.face - b.face);
    return {
      faces,
      standing,
      calls,
      raises,
      safest: likeliest([...calls, ...lowestFirst]),
      card: card ?? calls[0],
      isAtGap: need(rules, faces[bid.face], bid.quantity) >= gapOf(faces, levels),
      belief,
    };
  }

  return { STAR, faceOf, faceText, faceName, bidOf, bidText, matchChance, legalBids, judge };
})();
