// Liar's Dice: a game is a starting table and a list of events. All else is derived from those.
//
// The start is `mine`, `others`, `each` and `palifico`. `events` is as "lost2.round.gained0":
//   lost N, gained N   seat N lost or gained a die, which ends a round
//   fix N              event N was a mis-tap, and does not count
//   round              a round ended with no die recorded
//   skip               the hand was cleared before any bid, so the round and its rules go on
//   new N              a new game, of N dice each
//   joined, left       a player came or went
//   holds N            I have N dice, whatever was recorded
//   on, off            palifico was overruled for this round
"use strict";
oddsbook.liars.events = (facts) => {
  const ENDS_ROUND = ["lost", "gained", "round", "new"];
  const seatName = (seat) => (seat ? `Player ${seat + 1}` : "You");

  const listOf = (state) =>
    [...state.events.matchAll(/([a-z]+)(\d{0,3})/g)].map(([, kind, number], at) => ({
      kind,
      number: Number(number),
      at,
    }));

  // Whatever part of a bad address makes sense, so that a tap mends it.
  function startOf(state) {
    const count = (text) =>
      Math.min(Number(text.match(/^\d{1,3}$/)?.[0] ?? facts.hand), facts.mostDice);
    return {
      seats: [state.mine, ...state.others.split(",")].slice(0, facts.mostPlayers).map(count),
      each: count(state.each) || facts.hand,
      isPalifico: Boolean(state.palifico),
      ending: null,
    };
  }

  function after(table, event, rules) {
    const { kind, number } = event;
    let { each, isPalifico } = table;
    let seats = [...table.seats];
    if (kind === "lost" && seats[number]) seats[number] -= 1;
    if (kind === "gained" && number in seats) seats[number] += 1;
    if (kind === "holds") seats[0] = Math.min(number, facts.mostDice);
    if (kind === "joined" && seats.length < facts.mostPlayers) seats.push(each);
    if (kind === "left" && seats.length > 2) seats.pop();
    if (kind === "new") {
      each = Math.min(number, facts.mostDice) || each;
      seats = seats.fill(each);
    }
    if (kind === "on" || kind === "off") isPalifico = kind === "on";
    if (kind === "skip") return { ...table, ending: event };
    if (!ENDS_ROUND.includes(kind)) return { ...table, seats, isPalifico };
    const isDownToOne = kind === "lost" && seats[number] === 1;
    isPalifico = rules === "perudo" && isDownToOne && seats.filter(Boolean).length > 2;
    return { seats, each, isPalifico, ending: event };
  }

  // The events that count: all but the mis-taps.
  function counting(state) {
    const events = listOf(state);
    const slips = events.filter(({ kind }) => kind === "fix").map(({ number }) => number);
    return events.filter(({ at }) => !slips.includes(at));
  }

  // The mis-tap that such a change of dice would reverse. Only the last two are in doubt: a slip,
  // and the tap that was meant.
  function reversedBy(state, kind, seat) {
    const opposite = kind === "lost" ? "gained" : "lost";
    const endings = counting(state).filter((event) => ENDS_ROUND.includes(event.kind));
    const start = endings.findLastIndex((event) => ["round", "new"].includes(event.kind));
    return endings
      .slice(start + 1)
      .slice(-2)
      .findLast((event) => event.kind === opposite && event.number === seat);
  }

  // The table now: everyone's dice, the rules of the round, and the event that ended the last one.
  const replay = (state) =>
    counting(state).reduce((table, event) => after(table, event, state.rules), startOf(state));

  const asStart = ({ seats: [mine, ...others], each, isPalifico }) => ({
    mine: `${mine}`,
    others: `${others}`,
    each: `${each}`,
    palifico: isPalifico ? "1" : "",
  });

  // The changes that add one event, or take back the last.
  const record = (state, kind, number = "") => ({
    ...asStart(startOf(state)),
    events: state.events ? `${state.events}.${kind}${number}` : `${kind}${number}`,
  });

  const undo = (state) => ({
    events: state.events.replace(/\.?[a-z]+\d*[^a-z]*$/, ""),
    since: Math.min(Number(state.since) || 0, listOf(state).length - 1),
  });

  const inWords = ({ kind, number }) =>
    ({
      lost: `${seatName(number)} lost a die`,
      gained: `${seatName(number)} gained a die`,
      fix: "A corrected tap",
      round: "A new round",
      skip: "A new round",
      new: "A new game",
      joined: "A player joined",
      left: "A player left",
      holds: `You have ${number}`,
      on: "Palifico on",
      off: "Palifico off",
    })[kind] ?? "";

  return { listOf, replay, reversedBy, asStart, record, undo, inWords, seatName };
};
