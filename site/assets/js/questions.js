// The lookups that ask for one number. Each says which stored row answers it, and in what words.
"use strict";

(() => {
  const { counted, Refusal, Series } = oddsbook;

  function requireAtMost(count, what, most, of) {
    if (count > most)
      throw new Refusal(`${what} is ${count}, but ${of} has only ${counted(most, "card")}.`);
  }

  async function drawFrom(lookup, deck, successes, drawn) {
    if (drawn === 0) return Series.CERTAINLY_NONE;
    if (drawn >= deck) return Series.CERTAINLY_NONE.shifted(successes);
    return (await lookup.stored("draws", deck, successes, drawn))[0];
  }

  const QUESTIONS = {
    dice: {
      async series(lookup, { face, sides, wilds, dice }) {
        if (sides < 1) throw new Refusal("A die needs at least one side.");
        if (wilds >= sides)
          throw new Refusal(`Wild faces is ${wilds}; it must be fewer than the ${sides} sides.`);
        if (dice === 0) return Series.CERTAINLY_NONE;
        return (
          await lookup.stored(face === "any" ? "dice_matches" : "dice_face", sides, wilds, dice)
        )[0];
      },
      axis: ({ face }) => (face === "any" ? "Size of the best set" : "Dice that match"),
      words: ({ face, sides, wilds, dice }, amount) =>
        `${amount} ${face === "any" ? "alike on any face" : "on a named face"}, ` +
        `rolling ${dice}d${sides} with ${wilds ? counted(wilds, "wild face") : "no wilds"}.`,
      command: ({ face, sides, wilds, dice, k }) =>
        `oddsbook dice ${dice} ${k} --sides ${sides} --wilds ${wilds}${face === "any" ? "" : " --face"}`,
    },

    draws: {
      async series(lookup, { deck, successes, drawn, discard, discard_successes: discarded }) {
        if (discard || discarded) lookup.root.querySelector(".lookup-more").open = true;
        requireAtMost(successes, "Wanted among them", deck, "the deck");
        requireAtMost(discarded, "Wanted discards", discard, "the discard pile");
        if (!discard) requireAtMost(drawn, "Cards drawn", deck, "the deck");
        if (drawn <= deck) return drawFrom(lookup, deck, successes, drawn);
        return (await drawFrom(lookup, discard, discarded, drawn - deck)).shifted(successes);
      },
      axis: () => "Wanted cards drawn",
      words: ({ deck, successes, drawn, discard, discard_successes: discarded }, amount) =>
        drawn > deck
          ? `${amount} wanted, drawing the pile of ${deck} and then ` +
            `${Math.min(drawn - deck, discard)} of ${discard} shuffled discards (${discarded} wanted).`
          : `${amount} of the ${successes} wanted, drawing ${drawn} of ${counted(deck, "card")}.`,
      command: ({ deck, successes, drawn, k, discard, discard_successes: discarded }) =>
        `oddsbook draw --deck ${deck} --successes ${successes} --drawn ${drawn} -k ${k}` +
        (discard ? ` --discard ${discard} --discard-successes ${discarded}` : ""),
    },

    money: {
      async series(lookup, { copper, silver, gold, other, drawn }) {
        return (await lookup.stored("dominion_money", copper, silver, gold, other, drawn))[0];
      },
      axis: () => "Coins in the hand",
      words: ({ copper, silver, gold, other, drawn, k }, _, measure) =>
        `${measure} $${k} in a hand of ${drawn}, from a deck of ${copper + silver + gold + other}.`,
      command: ({ copper, silver, gold, other, drawn, k, measure }) =>
        `python -c "from oddsbook import odds; print(odds.money(copper=${copper}, silver=${silver}, ` +
        `gold=${gold}, other=${other}, drawn=${drawn}).${measure}(${k}))"`,
    },

    openings: {
      async series(lookup, { opening, buy, when }) {
        const [either, both] = await lookup.stored(
          "dominion_openings",
          ...JSON.parse(opening),
          buy,
        );
        return (when === "either" ? either : both).differences();
      },
      axis: ({ when }) => `Coins on the ${when === "either" ? "richer" : "poorer"} turn`,
      words: ({ opening, when, k }, _, measure) =>
        `${measure} $${k} on ${when === "either" ? "turn 3 or 4" : "both turns"}, after ${JSON.parse(opening).join(" / ")}.`,
    },

    repeats: {
      series: async (lookup, { event, trials }) =>
        (await lookup.stored("repeats", event, trials))[0],
      axis: () => "Times that it happens",
      words: ({ trials, event, events }, amount) =>
        `${events[event]}: ${amount.toLowerCase()} of ${counted(trials, "player or game", "players or games")}.`,
    },
  };

  for (const root of document.querySelectorAll("[data-lookup]")) {
    const question = QUESTIONS[root.dataset.lookup];
    // A page gives a value that never varies in place of its control.
    const valuesOf = (lookup) => ({ measure: "at_least", ...lookup.facts, ...lookup.values() });
    new oddsbook.Lookup(root, {
      command: (lookup) => question.command?.(valuesOf(lookup)),
      async answer(lookup) {
        const values = valuesOf(lookup);
        const series = await question.series(lookup, values);
        const measure = oddsbook.MEASURES[values.measure];
        const chance = measure.of(series, values.k);
        const opening = measure.words[0].toUpperCase() + measure.words.slice(1);
        return () => {
          lookup.show(
            "answer",
            ...oddsbook.headline(chance, question.words(values, `${opening} ${values.k}`, opening)),
          );
          lookup.show(
            "detail",
            oddsbook.chart(series, values.k, measure, question.axis(values)),
            oddsbook.fraction(chance),
          );
        };
      },
    }).start();
  }
})();
