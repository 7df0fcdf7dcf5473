// Liar's Dice: the state of a game, what each tap does to it, and the position that it stands for.
//
// The table lasts: `mine` and `others` count the dice, and `each` is what a new game deals.
// The round is `hand`, `bid` and `by`, the seat of its maker, and in an endgame the `earlier` bids.
// `palifico` is "next" from when it is chosen until its round is played, and then "1". `over` marks
// a hand that the next die replaces.
"use strict";

oddsbook.liars.game = (facts) => {
  const { counted, quoted, wholeNumber, Ratio, Refusal } = oddsbook;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  // The controls work on whatever part of a bad address makes sense, so that a tap mends it.
  function shown(state) {
    const count = (text) =>
      Math.min(Number(text.match(/^\d{1,3}$/)?.[0] ?? facts.hand), facts.mostDice);
    const [, quantity = state.bid, face = 0] = state.bid.match(/^(.*)[x×]([1-6])$/su) ?? [];
    return {
      hand: [...state.hand.replace(/[^1-6]/g, "")].slice(0, facts.mostDice).map(Number),
      seats: [state.mine, ...state.others.split(",")].slice(0, facts.mostPlayers).map(count),
      each: count(state.each) || facts.hand,
      quantity,
      face: Number(face),
      // Once its round is over, the button is free for another.
      isPalifico: state.over === "1" ? state.palifico === "next" : Boolean(state.palifico),
    };
  }

  const played = (state) => ({ palifico: state.palifico && "1" });
  const newRound = (state) => ({
    hand: "",
    bid: "",
    earlier: "",
    over: "",
    palifico: state.palifico === "next" ? "next" : "",
  });
  const seated = (state, [mine, ...others]) => ({
    mine,
    others,
    by: others[state.by - 1] ? state.by : others.findIndex(Boolean) + 1 || 1,
  });
  function newGame(state) {
    const { seats, each } = shown(state);
    return { ...newRound({}), ...seated(state, seats.fill(each)) };
  }
  function withBid(state, quantity, face = shown(state).face || 2) {
    const round = state.over === "1" ? newRound(state) : {};
    return { ...round, ...played({ ...state, ...round }), bid: `${quantity}x${face}` };
  }
  const quantityOf = (state) => Number(shown(state).quantity.match(/^\d{1,3}$/)?.[0] ?? 0);

  // In an endgame, one tap on a face is enough for the lowest raise of my own bid.
  function leastAfterMine({ earlier, rules }, face) {
    const [, quantity, mine] = earlier.match(/(\d)x(\d)$/)?.map(Number) ?? [];
    if (!quantity || !facts.rules[rules]?.ladder) return 1;
    const legal = oddsbook.liars.legalBids(facts.rules[rules], { quantity, face: mine }, Infinity);
    return legal.find((bid) => bid.face === Number(face))?.quantity ?? 1;
  }

  function withDice(state, seat, by) {
    const { seats, hand, each } = shown(state);
    const wasPlayed = hand.length > 0 && hand.length >= seats[0];
    const isPerudo = state.rules === "perudo";
    const most = isPerudo ? Math.max(each, seats[seat]) : facts.mostDice;
    seats[seat] = Math.max(0, Math.min(seats[seat] + by, most));
    // A lost die ends any palifico round, unless it brings one on.
    const bringsOn = seats[seat] === 1 && seats.filter(Boolean).length > 2;
    let round = by < 0 && !bringsOn ? played(state) : {};
    if (by < 0 && bringsOn && isPerudo) round = { palifico: "next" };
    if (seat && wasPlayed) round.over = state.over || "1";
    else if (!seat && (wasPlayed || hand.length > seats[0]))
      round = newRound({ ...state, ...round });
    return { ...seated(state, seats), ...round, earlier: "" };
  }

  function withDie(state, face) {
    if (state.over) {
      const keepsBid = state.over === "example" && state.bid !== facts.start.bid;
      const round = newRound(state);
      return { ...round, ...played(round), hand: face, bid: keepsBid ? state.bid : "" };
    }
    return { hand: shown(state).hand.join("") + face, ...played(state) };
  }

  // Each gives the changes that a button makes.
  const taps = {
    add: withDie,
    remove: (state, at) => ({
      hand:
        state.over === "example"
          ? ""
          : shown(state)
              .hand.filter((_, place) => place !== Number(at))
              .join(""),
      over: "",
    }),
    quantity: withBid,
    bidStep: (state, by) => withBid(state, Math.max(0, quantityOf(state) + Number(by)) || ""),
    bidFace: (state, face) =>
      withBid(state, quantityOf(state) || leastAfterMine(state, face), face),
    noBid: () => ({ bid: "", earlier: "" }),
    claimant: (state, by) => ({ by }),
    palifico: (state) => ({ palifico: shown(state).isPalifico ? "" : "next" }),
    newRound,
    newGame,
    lose: (state, seat) => withDice(state, Number(seat), -1),
    regain: (state, seat) => withDice(state, Number(seat), 1),
    players(state, by) {
      const { seats, each } = shown(state);
      const count = Math.max(2, Math.min(seats.length + Number(by), facts.mostPlayers));
      return seated(state, [...seats, each].slice(0, count));
    },
    each(state, by) {
      const each = `${Math.max(1, Math.min(shown(state).each + Number(by), facts.mostDice))}`;
      return { each, ...newGame({ ...state, each }) };
    },
  };

  function readBid(state, total) {
    const { quantity: written, face } = shown(state);
    if (!written) return null;
    if (!face)
      throw new Refusal(
        `The bid is ${quoted(state.bid)}; it must be a quantity and a face from 1 to 6, as in 6x3.`,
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

  function position(lookup) {
    const { state } = lookup;
    const faces = state.hand.replace(/[\s,]/g, "");
    if (!/^[1-6]*$/.test(faces))
      throw new Refusal(`Your dice are ${quoted(state.hand)}; each must be from 1 to 6.`);
    const [mine, ...others] = [state.mine, ...state.others.split(",")].map((count) =>
      wholeNumber("A player’s number of dice", count),
    );
    const again = { "New game": newGame(state) };
    if (!mine) throw new Refusal("You are out.", again);
    if (!sum(others)) throw new Refusal("You have won.", again);
    const [total, by] = [mine + sum(others), wholeNumber("The claimant", state.by)];
    if (total > facts.mostDice)
      throw new Refusal(`${total} dice are in play; the limit is ${facts.mostDice}.`);
    if (!others[by - 1]) throw new Refusal("Tap the player who made the bid.");
    if (faces.length > mine)
      throw new Refusal(
        `You have ${counted(mine, "die", "dice")}, but the hand has ${faces.length}.`,
        {
          [`I have ${faces.length}`]: { mine: faces.length },
        },
      );
    if (faces.length < mine)
      throw new Refusal(
        faces
          ? `Tap in ${mine - faces.length} more of your ${mine} dice.`
          : `Tap in your ${counted(mine, "die", "dice")}.`,
        faces ? { [`I have only ${faces.length}`]: { mine: faces.length } } : {},
      );
    const [bluff, rules] = [readRate(state.bluff), lookup.value("rules")];
    return {
      hand: [...faces].map(Number),
      players: 1 + others.filter(Boolean).length,
      total,
      claimant: others[by - 1],
      bid: readBid(state, total),
      rules: facts.rules[state.palifico ? "palifico" : rules],
      spotOn: lookup.value("spoton") === "yes",
      model: lookup.value("model"),
      bluff,
      bluffWords: 10n ** 6n % bluff.below ? `${bluff}` : `${Number(bluff.fixed(6))}`,
    };
  }

  return { shown, taps, position };
};
