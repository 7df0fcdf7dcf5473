// Liar's Dice: the working for one bid, step by step, with its real numbers.
"use strict";

oddsbook.liars.working = (() => {
  const { element, counted, Ratio } = oddsbook;
  const DECIMALS = 2;

  const dice = (count) => counted(count, "die", "dice");
  const step = (name, ...rest) => element("li", {}, element("strong", {}, `${name} `), ...rest);
  const total = (chance) => (chance.above ? chance.percent(DECIMALS) : "impossible");

  function table(headings, rows) {
    const line = ([first, ...rest]) => [`${first}`, ...rest.map((cell) => element("td", {}, cell))];
    return oddsbook.table("listing working", headings, rows.map(line));
  }

  function term({ wild }, count, k) {
    const hit = oddsbook.liars.matchChance(wild);
    const power = (base, exponent) => [` (${base})`, element("sup", {}, `${exponent}`)];
    return [`C(${count}, ${k})`, ...power(hit, k), ...power(hit.complement(), count - k)];
  }

  // The terms for `least` matches or more among so many dice, each with the sum from it on.
  function termsOf(odds, count, least, title) {
    const series = oddsbook.binomial(count, oddsbook.liars.matchChance(odds.wild));
    const first = Math.max(least, 0);
    const rows = Array.from({ length: count - first + 1 }, (_, at) => first + at).map((k) => [
      k,
      term(odds, count, k),
      series.exactly(k).figures(),
      series.atLeast(k).figures(),
    ]);
    if (!rows.length) return null;
    const terms = table(["Matches", "Term", "Exactly", "At least"], rows);
    return element("details", { class: "terms" }, element("summary", {}, title), terms);
  }

  function myMatches(odds) {
    return step("Your matches.", `You hold ${odds.matches}${odds.wild ? ", with wild dice" : ""}.`);
  }

  function normalSteps(odds, quantity, unknown) {
    const needed = quantity - odds.matches;
    const steps = [
      myMatches(odds),
      step("Needed.", `${Math.max(needed, 0)} more, from ${dice(unknown)} that you cannot see.`),
    ];
    if (needed <= 0) return [...steps, step("The sum.", "You hold enough, so the bid is certain.")];
    if (needed > unknown)
      return [...steps, step("The sum.", "There are too few dice, so the bid is impossible.")];
    const terms = Array.from({ length: unknown - needed + 1 }, (_, at) => needed + at).map((k) => [
      k,
      term(odds, unknown, k),
      odds.unknown.exactly(k).percent(DECIMALS),
    ]);
    return [
      ...steps,
      step(
        "The binomial terms.",
        `Each die matches with chance ${oddsbook.liars.matchChance(odds.wild)}.`,
        table(["Exactly", "Term", "Chance"], terms),
      ),
      step("Their sum.", total(odds.unknown.atLeast(needed))),
    ];
  }

  function weightsStep(odds, { bid, claimant, total: inPlay, model, bluff, bluffWords }, belief) {
    const { seemsTrue, blind, cutOff, weights } = belief;
    if (model === "threshold")
      return step(
        "The weights, by the threshold model.",
        `An average hand has ${claimant} × ${oddsbook.liars.matchChance(odds.wild)} matches. ` +
          `Rounded down, that is the cut-off: ${cutOff}. A hand with at least ${cutOff} has the ` +
          `weight 1, and any other has the bluff rate, ${bluffWords}.`,
      );
    const honest = bluffWords.includes("/")
      ? bluff.complement()
      : Number(bluff.complement().fixed(6));
    return step(
      "The weights, by the confidence model.",
      `To someone who saw no dice, at least ${bid.quantity} of ${inPlay} has the chance ` +
        `${blind.figures()}. The claimant needs fewer, from the other ${dice(inPlay - claimant)}, ` +
        `so the bid seems true with another chance. At bluff ` +
        `rate ${bluffWords}, the weight is ${bluffWords} + ${honest} × seems true ÷ ${blind.figures()}.`,
      table(
        ["They have", "They need", "Seems true", "Weight"],
        weights.map((weight, held) => [
          held,
          `${Math.max(bid.quantity - held, 0)}`,
          seemsTrue[held].figures(),
          weight.fixed(4),
        ]),
      ),
      termsOf(odds, inPlay, bid.quantity, `The terms of ${blind.figures()}`),
      termsOf(odds, inPlay - claimant, bid.quantity - claimant, "The terms of “seems true”"),
    );
  }

  function adjustedSteps(odds, position, belief, adjusted) {
    const { bid, claimant, total: inPlay, hand } = position;
    const { prior, weights, products, posterior } = belief;
    const needed = bid.quantity - odds.matches;
    const rows = (cells) => weights.map((_, held) => [held, ...cells(held)]);
    const suffice = (held) => odds.rest.atLeast(needed - held);
    return [
      myMatches(odds),
      step(
        "The prior.",
        `The matches among the claimant’s ${dice(claimant)}, before the bid.`,
        table(
          ["They have", "Term", "Prior"],
          rows((held) => [term(odds, claimant, held), prior.exactly(held).figures()]),
        ),
      ),
      weightsStep(odds, position, belief),
      step(
        "The posterior.",
        `Multiply each prior by its weight, and divide by the sum of those products, ${Ratio.sum(products).figures()}.`,
        table(
          ["They have", "Weight", "Product", "Posterior"],
          rows((held) => [
            weights[held].fixed(4),
            products[held].figures(),
            posterior.exactly(held).percent(DECIMALS),
          ]),
        ),
      ),
      step(
        "The rest.",
        `The bid of ${bid.quantity}, less your ${odds.matches} and theirs, is needed from the ` +
          `remaining ${dice(inPlay - hand.length - claimant)}.`,
        table(
          ["They have", "Needed", "Rest suffice", "× posterior"],
          rows((held) => [
            `${Math.max(needed - held, 0)}`,
            suffice(held).percent(DECIMALS),
            posterior.exactly(held).times(suffice(held)).percent(DECIMALS),
          ]),
        ),
        termsOf(
          odds,
          inPlay - hand.length - claimant,
          needed - claimant,
          "The terms of “rest suffice”",
        ),
      ),
      step("The sum of the last column.", total(adjusted)),
    ];
  }

  // For the standing bid, or else the opening.
  return (position, { standing, card, faces, belief }, bidWords) => {
    const bid = standing ?? card;
    const odds = faces[bid.face];
    const section = (name, steps, chance) =>
      element(
        "section",
        {},
        element("h2", {}, `${name} working for ${bidWords(bid)}`),
        element("ol", {}, steps),
        oddsbook.fraction(chance),
      );
    const unknown = position.total - position.hand.length;
    return [
      section("Normal", normalSteps(odds, bid.quantity, unknown), bid.normal),
      ...(belief
        ? [section("Adjusted", adjustedSteps(odds, position, belief, bid.adjusted), bid.adjusted)]
        : []),
    ];
  };
})();
