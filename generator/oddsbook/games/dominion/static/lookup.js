// Dominion's lookups: money and repeated events.
"use strict";

(() => {
  const { choices, counted, Ratio, Series } = oddsbook;

  // Every mix of Golds, Silvers and Coppers in a hand, with other cards for the rest.
  function money({ copper, silver, gold, other, drawn }) {
    const size = Math.min(drawn, copper + silver + gold + other);
    const [golds, silvers, coppers, others] = [gold, silver, copper, other].map((count) =>
      choices(count, size),
    );
    const weights = Array(3 * drawn + 1).fill(0n);
    for (let g = 0; g <= size; g += 1)
      for (let s = 0; g + s <= size; s += 1)
        for (let c = 0; g + s + c <= size; c += 1)
          weights[3 * g + 2 * s + c] +=
            golds[g] * silvers[s] * coppers[c] * others[size - g - s - c];
    return new Series(weights);
  }

  oddsbook.ask("money", {
    series: money,
    axis: () => "Coins in the hand",
    words({ copper, silver, gold, other, drawn, k }, _, measure) {
      const deck = copper + silver + gold + other;
      return `${measure} $${k} in a hand of ${Math.min(drawn, deck)}, from a deck of ${deck}.`;
    },
  });

  oddsbook.ask("repeats", {
    series: ({ event, trials, chances }) => oddsbook.binomial(trials, Ratio.parse(chances[event])),
    axis: () => "Times that it happens",
    words: ({ trials, event, events }, amount) =>
      `${events[event]}: ${amount.toLowerCase()} of ${counted(trials, "player or game", "players or games")}.`,
  });
})();
