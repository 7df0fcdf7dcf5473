// The lookup of card draws: its answers, for one draw, for an opening hand, and turn by turn.
"use strict";

// `workedOut` takes deals, and gives for each its chances by turn.
oddsbook.drawAnswer = (workedOut) => {
  const { counted, element, hypergeometric, Ratio, Refusal, Series } = oddsbook;
  const { byCount, byTurn, gameOf, letter, requireAmong, seatOf } = oddsbook.deal;
  const cards = (count) => counted(count, "card");
  const chancesOf = async (deals) =>
    (await workedOut(deals)).map((turns) => turns.map((pair) => new Ratio(...pair)));

  const oneDraw = oddsbook.oneNumber({
    series({ deck, successes, drawn, discard, discard_successes: discarded }) {
      const pile = discard ? "the draw pile" : "the deck";
      requireAmong("Wanted among them", "successes", successes, pile, deck);
      requireAmong("Wanted discards", "discard_successes", discarded, "the discard pile", discard);
      if (drawn <= deck) return hypergeometric(deck, successes, drawn);
      if (!discard)
        throw new Refusal(`“Cards drawn” is ${drawn}, but the deck has only ${cards(deck)}.`, {
          "Reshuffle the discards": { discard: drawn - deck },
          [`Draw ${deck}`]: { drawn: deck },
        });
      return hypergeometric(discard, discarded, Math.min(drawn - deck, discard)).shifted(successes);
    },
    axis: () => "Wanted cards drawn",
    words({ deck, successes, drawn, discard, discard_successes: discarded }, amount) {
      if (drawn <= deck)
        return `${amount} of the ${successes} wanted, drawing ${drawn} of ${cards(deck)}.`;
      const rest = drawn - deck < discard ? `${drawn - deck} of` : "all";
      return (
        `${amount} wanted, drawing the pile of ${deck} (${successes} wanted) and then ` +
        `${rest} ${counted(discard, "shuffled discard")} (${discarded} wanted).`
      );
    },
  });

  const openingHand = (game) =>
    oddsbook.oneNumber({
      series: async (values) =>
        Series.of((await chancesOf(byCount(values, game, values.reach))).flat()),
      axis: () => "Wanted cards drawn",
      words(values, amount) {
        const { deck, successes, more } = values;
        const hand = `${game.title}’s opening hand of ${seatOf(game, values).hand}`;
        const later = more ? ` and ${more} more` : "";
        const kind = values.wanted_basic === "yes" ? ` ${game.redraw_until}s` : "";
        return `${amount} of the ${successes} wanted${kind}, in ${hand}${later}, from ${cards(deck)}.`;
      },
    });

  function amount({ least, most }) {
    if (most === Infinity) return `at least ${least}`;
    if (least === most) return `exactly ${most}`;
    return least ? `${least} to ${most}` : `at most ${most}`;
  }

  function mulliganWords({ mulligan, mulligans, freeMulligans, keep }) {
    if (!mulligans) return "no mulligan";
    const has = keep === "wants" ? "that meets the goal" : `with ${amount(keep)} of A`;
    if (mulligan === "swap")
      return `the best swap${keep === "best" ? "" : `, except of a hand ${has}`}`;
    const kind = `${mulligan === "london" ? "London" : "free"} mulligan`;
    const free = mulligan === "london" && freeMulligans ? " (the first is free)" : "";
    const kept = keep === "best" ? "when that gives the best chance" : has;
    return `up to ${counted(mulligans, kind)}${free}, keeping a hand ${kept}`;
  }

  function standInWords({ standIns, groups }) {
    if (!standIns) return "";
    const served = groups.flatMap(({ isServed }, at) => (isServed ? letter(at) : []));
    const which = served.length < groups.length ? ` for ${served.join(" or ") || "no group"}` : "";
    return `, with ${counted(standIns, "stand-in")}${which}`;
  }

  async function turnByTurn(lookup, game) {
    const deal = byTurn(lookup);
    const [chances] = await chancesOf([deal]);
    const kind = ({ isRequired }) =>
      isRequired && deal.required ? ` (${game.redraw_until}s)` : "";
    const goal = deal.groups.map((group, at) => `${amount(group)} of ${letter(at)}${kind(group)}`);
    const dealt = [game?.title, deal.seat.words, `with ${mulliganWords(deal)}`].filter(Boolean);
    const words =
      `By turn ${chances.length}, ${goal.join(deal.any ? " or " : " and ")}${standInWords(deal)}: ` +
      `${dealt.join(", ")}.`;
    const best = deal.mulligan === "london" ? " Each has its own best cards to put down." : "";
    const bars = chances.map((chance, at) => ({
      label: `${at + 1}`,
      height: chance.units(100n),
      share: chance.percent(0),
      isCounted: true,
      isAsked: at === chances.length - 1,
    }));
    return {
      answer: oddsbook.headline(chances.at(-1), words),
      detail: [
        oddsbook.bars(bars, `% chance by each turn.${best}`, "A bar chart of the chance by turn"),
        ...(game ? [element("p", { class: "dealt" }, deal.seat.dealt)] : []),
        oddsbook.fraction(chances.at(-1)),
      ],
    };
  }

  // How often the first hand lacks the card that the game requires.
  function redraw(game, { deck, basics }) {
    if (!game?.redraw_until) return [];
    const chance = hypergeometric(deck, basics, game.first.hand).exactly(0);
    const fate = game.swaps_in ? "get one swapped in" : "are dealt again";
    return [
      element(
        "p",
        { class: "answer-words answer-redraw", "data-fraction": chance },
        element("b", {}, chance.above ? chance.percent() : "None"),
        ` of hands have no ${game.redraw_until}, and ${fate}. That is counted.`,
      ),
    ];
  }

  return async (lookup) => {
    // Any work on an earlier question stops here, even if this one needs none.
    workedOut([]);
    const values = lookup.values();
    const game = gameOf(values, lookup.facts);
    const once = game ? openingHand(game) : oneDraw;
    const parts = await (values.ask === "turns" ? turnByTurn(lookup, game) : once(lookup));
    return { ...parts, answer: [...parts.answer, ...redraw(game, values)] };
  };
};
