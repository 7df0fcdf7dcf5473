// The lookup of card draws: reads its controls as a deal, by the rules of the chosen game.
//
// `groups` is as "24:3-,4:1-2:nb": the copies of each, the least and most wanted, and its marks.
// The mark n says that stand-ins do not serve it, and b that a hand must have such a card.
"use strict";

oddsbook.deal = (() => {
  const { counted, Refusal, wholeNumber } = oddsbook;
  const BOXES = ["in the deck", "at least", "at most"];
  const cards = (count) => counted(count, "card");
  const letter = (at) => String.fromCharCode(65 + at);

  const written = ({ groups }) =>
    groups.split(",").map((group) => group.match(/^([^:]*):?([^-:]*)-?([^:]*):?(.*)$/su).slice(1));
  const withGroups = (groups) => ({
    groups: groups
      .map(
        ([copies, least, most, marks]) => `${copies}:${least}-${most}${marks ? `:${marks}` : ""}`,
      )
      .join(","),
  });

  // The chosen game's rules for a deck of this size, or nothing if no game is chosen.
  function gameOf({ game, deck }, { games }) {
    return Object.hasOwn(games, game) ? (games[game].by_deck[deck] ?? games[game]) : null;
  }

  function requireAmong(label, name, wanted, pile, size) {
    if (wanted > size)
      throw new Refusal(`“${label}” is ${wanted}, but ${pile} has only ${cards(size)}.`, {
        [`Make it ${size}`]: { [name]: size },
      });
  }

  function range(name, least, most) {
    if (least > most)
      throw new Refusal(`${name} runs from ${least} to ${most}. Put the smaller number first.`);
    return { least, most };
  }

  function readGroups(state, deck, standIns, { groups: most }) {
    const groups = written(state).map((texts, at) => {
      const name = `Group ${letter(at)}`;
      const [copies, least, most] = BOXES.map((words, box) =>
        texts[box].trim() || !box
          ? wholeNumber(`${name}, ${words}`, texts[box])
          : [0, 0, Infinity][box],
      );
      const marks = { isServed: !texts[3].includes("n"), isRequired: texts[3].includes("b") };
      return { copies, ...range(name, least, most), ...marks };
    });
    if (groups.length > most) throw new Refusal(`The limit here is ${most} groups.`);
    const wanted = groups.reduce((total, { copies }) => total + copies, standIns);
    if (wanted > deck)
      throw new Refusal(`The groups have ${cards(wanted)}, but the deck has only ${deck}.`);
    return groups;
  }

  // How many cards of the deck can make a hand legal, or 0 if every hand is.
  function readRequired(game, { deck, basics }, groups, standIns) {
    if (!game?.redraw_until) return 0;
    const name = `${game.redraw_until}s`;
    const total = (isRequired) =>
      groups.reduce((sum, each) => sum + (each.isRequired === isRequired ? each.copies : 0), 0);
    const [least, most] = [Math.max(1, total(true)), deck - total(false) - standIns];
    if (least > most) throw new Refusal(`The wanted cards leave no room for any ${name}.`);
    if (basics >= least && basics <= most) return basics;
    const near = basics < least ? least : most;
    throw new Refusal(`With these wanted cards, the deck has ${least} to ${most} ${name}.`, {
      [`Make it ${near}`]: { basics: near },
    });
  }

  function requireInReach({ deck, hand, draws, mulligans }, reach, when) {
    const seen = hand + draws.at(-1);
    if (seen > deck)
      throw new Refusal(`${when} would see ${cards(seen)}, but the deck has ${deck}.`);
    if (seen > reach.cards || (mulligans && hand > reach.hand))
      throw new Refusal(
        `This page counts up to ${cards(reach.cards)}, and mulligans for hands of up to ` +
          `${reach.hand}. The command “oddsbook deck” goes further.`,
      );
  }

  function seatOf(game, { hand, first, seat }) {
    if (game) return game[seat ?? "first"];
    const draws = first === "draw";
    return { hand, draws, cards_a_turn: 1, words: draws ? "on the draw" : "on the play" };
  }

  // The question of several groups, turn by turn.
  function byTurn(lookup) {
    const values = lookup.values();
    const { deck, turn, need, mulligan = "none", keep = "best", stand_ins: standIns } = values;
    const game = gameOf(values, lookup.facts);
    const seat = seatOf(game, values);
    if (!turn) throw new Refusal("Turns start at 1.", { "Use turn 1": { turn: 1 } });
    const groups = readGroups(lookup.state, deck, standIns, lookup.facts.reach);
    const deal = {
      ...{ deck, seat, groups, standIns, mulligan, hand: seat.hand, any: need === "any" },
      draws: Array.from({ length: turn }, (_, at) => (at + seat.draws) * seat.cards_a_turn),
      mulligans: mulligan === "none" ? 0 : (values.mulligans ?? 1),
      freeMulligans: game?.free_mulligans ?? 0,
      keep: keep === "a" ? range("The hand to keep", values.keep_least, values.keep_most) : keep,
      required: readRequired(game, values, groups, standIns),
      swapsIn: game?.swaps_in,
    };
    requireInReach(deal, lookup.facts.reach, `By turn ${turn} you`);
    if (mulligan === "london" && deal.mulligans > deal.hand + deal.freeMulligans)
      throw new Refusal(`Each London mulligan costs a card, and the hand has ${deal.hand}.`);
    return deal;
  }

  // The question of a game's opening hand, as one deal for each number of the wanted cards.
  function byCount(values, game, reach) {
    const { deck, successes: copies, more } = values;
    requireAmong("Wanted among them", "successes", copies, "the deck", deck);
    const { hand } = seatOf(game, values);
    const group = { copies, isServed: true, isRequired: values.wanted_basic === "yes" };
    const deal = {
      ...{ deck, hand, draws: [more], standIns: 0, mulligans: 0, keep: "best" },
      required: readRequired(game, values, [group], 0),
      swapsIn: game.swaps_in,
    };
    requireInReach(deal, reach, "You");
    return Array.from({ length: Math.min(copies, hand + more) + 1 }, (_, count) => ({
      ...deal,
      groups: [{ ...group, least: count, most: count }],
    }));
  }

  return { BOXES, letter, written, withGroups, gameOf, seatOf, requireAmong, byTurn, byCount };
})();
