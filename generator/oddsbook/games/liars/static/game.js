// Liar's Dice: what each tap does to a game, and the position that the game stands for.
//
// Beside its events, a game has one round's entries: `hand`, `bid`, `by`, the seat that made the
// bid, and in an endgame the `earlier` bids. `since` is how many events came before them, so a
// later event that ends a round puts them out of play, and undoing it brings them back.
"use strict";

oddsbook.liars.game = (facts, events) => {
  const { counted, liars, quoted, wholeNumber, Ratio, Refusal } = oddsbook;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const NOTHING = { hand: "", bid: "", earlier: "", example: "" };
  // Past this many, a new game forgets the events before it, to keep the address short.
  const MOST_EVENTS = 200;

  // The table and the round's entries, as the controls show them.
  function shown(state) {
    const table = events.replay(state);
    const game = facts.rules[Object.hasOwn(facts.rules, state.rules) ? state.rules : "common"];
    const isOver = table.ending !== null && table.ending.at >= (Number(state.since) || 0);
    const entries = isOver ? NOTHING : state;
    const handText = entries.example ? game.example : entries.hand.replace(/[\s,]/g, "");
    const [, quantity = entries.bid, face] = entries.bid.match(/^(.*)[x×]([1-6*])$/su) ?? [];
    const isPalifico = table.isPalifico && game.has_palifico;
    const others = table.seats.slice(1);
    return {
      ...table,
      isOver,
      isPalifico,
      rules: isPalifico ? facts.rules.palifico : game,
      isExample: Boolean(entries.example),
      handText,
      hand: [...handText.replace(/[^1-6*]/g, "")].slice(0, facts.mostDice).map(liars.faceOf),
      bid: entries.bid,
      earlier: entries.earlier.split(/[\s,]+/).filter(Boolean),
      quantity,
      face: face ? liars.faceOf(face) : null,
      by: others[state.by - 1] ? Number(state.by) : others.findIndex(Boolean) + 1,
    };
  }

  // The position alone, with no history, as a link gives it.
  function flat(state) {
    const now = shown(state);
    return {
      ...state,
      ...events.asStart(now),
      ...NOTHING,
      events: "",
      since: "",
      hand: now.handText,
      bid: now.bid,
      earlier: `${now.earlier}`,
      by: `${now.by || 1}`,
    };
  }

  // The first entry after a round has ended begins the next one.
  const entered = (state, entries) => ({
    ...(shown(state).isOver ? { ...NOTHING, since: events.listOf(state).length } : {}),
    ...entries,
  });

  function withDie(state, face) {
    const { handText, isExample, bid } = shown(state);
    if (!isExample) return entered(state, { hand: handText + face });
    return { example: "", hand: face, bid: bid === facts.start.bid ? "" : bid };
  }

  function withoutDie(state, at) {
    const { hand, isExample } = shown(state);
    const kept = isExample ? [] : hand.filter((_, place) => place !== Number(at));
    return { example: "", hand: kept.map(liars.faceText).join("") };
  }

  // In an endgame, their bid must follow mine. These are the bids that may.
  function afterMine(state) {
    const { earlier, rules, seats } = shown(state);
    const mine = liars.bidOf(earlier.at(-1) ?? "");
    return mine && liars.legalBids(rules, mine, sum(seats));
  }

  const quantityOf = (state) => Number(shown(state).quantity.match(/^\d{1,3}$/)?.[0] ?? 0);

  const withBid = (state, quantity, face = shown(state).face ?? 2) =>
    entered(state, { bid: liars.bidText({ quantity, face }) });

  function withBidStep(state, by) {
    const [legal, quantity] = [afterMine(state), quantityOf(state) + Number(by)];
    if (!legal) return withBid(state, Math.max(0, quantity) || "");
    if (!quantityOf(state)) return by > 0 && legal.length ? { bid: liars.bidText(legal[0]) } : {};
    const onFace = legal.filter(({ face }) => face === shown(state).face);
    const next = onFace.find((bid) => bid.quantity >= quantity) ?? onFace.at(-1);
    return { bid: next ? liars.bidText(next) : "" };
  }

  function withBidFace(state, text) {
    const face = liars.faceOf(text);
    const least = afterMine(state)?.find((bid) => bid.face === face)?.quantity ?? 1;
    return withBid(state, Math.max(quantityOf(state), least), face);
  }

  // A die lost or gained ends the round. While a roll is still being tapped in, it belongs to the
  // last round. To reverse one before the next roll is whole corrects a mis-tap.
  function withDice(state, kind, seat) {
    const { isOver, isExample, hand, seats, each } = shown(state);
    const isRolling = !isOver && !isExample && hand.length > 0 && hand.length < seats[0];
    const isBetweenRounds = isOver || hand.length < seats[0];
    const slip = isBetweenRounds && events.reversedBy(state, kind, seat);
    if (slip) return events.record(state, "fix", slip.at);
    const most = state.rules === "perudo" ? each : facts.mostDice;
    if (kind === "gained" && seats[seat] >= most) return {};
    const since = events.listOf(state).length + 1;
    return { ...events.record(state, kind, seat), ...(isRolling && { since }) };
  }

  function newRound(state) {
    const { bid, earlier, isExample } = shown(state);
    return events.record(state, (bid || earlier.length) && !isExample ? "round" : "skip");
  }

  function newGame(state, each = shown(state).each) {
    const kept = events.listOf(state).length > MOST_EVENTS ? flat(state) : state;
    return { ...kept, ...events.record(kept, "new", each) };
  }

  // Each gives the changes that a button makes.
  const taps = {
    add: withDie,
    remove: withoutDie,
    quantity: (state, quantity) => withBid(state, quantity),
    bidStep: withBidStep,
    bidFace: withBidFace,
    noBid: () => ({ bid: "", earlier: "" }),
    claimant: (state, by) => ({ by }),
    palifico: (state) => events.record(state, shown(state).isPalifico ? "off" : "on"),
    newRound,
    newGame: (state) => newGame(state),
    lose: (state, seat) => withDice(state, "lost", Number(seat)),
    regain: (state, seat) => withDice(state, "gained", Number(seat)),
    players(state, by) {
      const count = shown(state).seats.length + Number(by);
      const isAllowed = count >= 2 && count <= facts.mostPlayers;
      return isAllowed ? events.record(state, by > 0 ? "joined" : "left") : {};
    },
    each: (state, by) =>
      newGame(state, Math.max(1, Math.min(shown(state).each + Number(by), facts.mostDice))),
  };

  const facesInWords = ({ faces }) =>
    faces.includes(liars.STAR) ? "from 1 to 5 or a star" : "from 1 to 6";

  function readBid({ bid, quantity: written, face, rules }, total) {
    if (!written) return null;
    if (!rules.faces.includes(face))
      throw new Refusal(
        `The bid is ${quoted(bid)}; it must be a quantity and a face ${facesInWords(rules)}, as in 6x3.`,
      );
    const quantity = wholeNumber("The bid", written);
    if (quantity < 1 || quantity > total)
      throw new Refusal(`The bid is ${quantity}; it must be from 1 to the ${total} dice in play.`);
    return { quantity, face };
  }

  function readRate(text) {
    const [, whole, places = "", percent] =
      text.match(/^(?=\.?\d)(\d{0,3})(?:\.(\d{0,6}))?(%?)$/) ?? [];
    let rate = /^\d{1,7}\/[1-9]\d{0,6}$/.test(text) ? Ratio.parse(text) : null;
    if (whole !== undefined)
      rate = new Ratio(BigInt(whole + places), 10n ** BigInt(places.length + 2 * percent.length));
    if (!rate || rate.exceeds(Ratio.ONE))
      throw new Refusal(`The bluff rate is ${quoted(text)}; it must be from 0 to 1.`);
    return rate;
  }

  function requireWholeHand(state, { hand, seats: [mine], isOver, isPalifico, ending }) {
    const holding = (words) => ({ [words]: events.record(state, "holds", hand.length) });
    const palifico = isPalifico ? "This round is palifico. " : "";
    if (isOver && ["lost", "gained"].includes(ending.kind)) {
      const isSame = { "Same round: keep my dice": { since: events.listOf(state).length } };
      const words = `${events.inWords(ending)}. ${palifico}Tap in your next roll.`;
      throw new Refusal(words, state.hand ? isSame : {});
    }
    if (hand.length > mine)
      throw new Refusal(
        `You have ${counted(mine, "die", "dice")}, but the hand has ${hand.length}. Tap one to take it out.`,
        holding(`I have ${hand.length}`),
      );
    if (!hand.length) throw new Refusal(`${palifico}Tap in your ${counted(mine, "die", "dice")}.`);
    if (hand.length < mine)
      throw new Refusal(
        `Tap in ${mine - hand.length} more of your ${mine} dice.`,
        holding(`I have only ${hand.length}`),
      );
  }

  function position(lookup) {
    const { state } = lookup;
    const now = shown(state);
    const { hand, handText, rules, seats } = now;
    lookup.value("rules");
    if (hand.length < handText.length || !hand.every((die) => rules.faces.includes(die)))
      throw new Refusal(`Your dice are ${quoted(handText)}; each must be ${facesInWords(rules)}.`, {
        "Enter them again": { hand: "" },
      });
    for (const count of [state.mine, ...state.others.split(",")])
      wholeNumber("A player’s number of dice", count);
    const total = sum(seats);
    if (!seats[0]) throw new Refusal("You are out.", { "New game": newGame(state) });
    if (total === seats[0]) throw new Refusal("You have won.", { "New game": newGame(state) });
    if (total > facts.mostDice)
      throw new Refusal(`${total} dice are in play; the limit is ${facts.mostDice}.`);
    if (!(wholeNumber("The claimant", state.by) in seats) && !state.events)
      throw new Refusal("Tap the player who made the bid.");
    requireWholeHand(state, now);
    const bluff = readRate(state.bluff);
    return {
      hand,
      players: seats.filter(Boolean).length,
      total,
      claimant: seats[now.by],
      bid: readBid(now, total),
      earlier: now.earlier,
      rules,
      spotOn: lookup.value("spoton") === "yes",
      model: lookup.value("model"),
      bluff,
      bluffWords: 10n ** 6n % bluff.below ? `${bluff}` : `${Number(bluff.fixed(6))}`,
    };
  }

  return { shown, flat, taps, position };
};
