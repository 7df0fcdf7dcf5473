// Several groups of cards, turn by turn, as odds/decks/mulligans.py has it for separate groups.
// It runs in a worker, so it uses nothing from outside, and gives each chance as two BigInts.
//
// A stand-in takes the place of one card of any group that `isServed`, as a searcher does.
// `keep` is "best", "wants", or the least and most of the first group that a hand must have.
// If `required` is a number, a hand must hold one of so many cards: those of each group that
// `isRequired`, and others that no group has.
"use strict";

oddsbook.turnParts = [
  // Counting selections from piles.
  () => {
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    const rows = new Map();
    function choose(n, k) {
      if (!rows.has(n)) rows.set(n, [1n]);
      const row = rows.get(n);
      for (let at = row.length; at <= k; at += 1)
        row.push((row[at - 1] * BigInt(n - at + 1)) / BigInt(at));
      return row[k];
    }

    function selections([copies, ...later], size) {
      if (!later.length) return size <= copies ? [[size]] : [];
      return Array.from({ length: Math.min(copies, size) + 1 }, (_, taken) =>
        selections(later, size - taken).map((rest) => [taken, ...rest]),
      ).flat();
    }

    const weighed = (piles, size) =>
      selections(piles, size).map((cards) => ({
        cards,
        weight: cards.reduce((product, count, at) => product * choose(piles[at], count), 1n),
      }));
    return { sum, choose, selections, weighed };
  },

  // The piles of a deck, and the ways to meet the goal from some cards of each.
  ({ sum, choose }) => ({
    goalOf({ deck, groups, standIns, any, required }) {
      const inGroups = sum(groups.map(({ copies, isRequired }) => (isRequired ? copies : 0)));
      // After the groups come the stand-ins, the other required cards, and all the rest.
      const named = [
        ...groups.map(({ copies }) => copies),
        standIns,
        required ? required - inGroups : 0,
      ];
      const piles = [...named, deck - sum(named)];

      // The stand-ins that the goal lacks, with so many cards of one more pile. Infinity is too many.
      function lacking(before, at, count) {
        if (at > groups.length) return before;
        if (at === groups.length) return before <= count ? 0 : Infinity;
        const { least, most, isServed } = groups[at];
        const isLost = count > most || (count < least && !isServed);
        const own = isLost ? Infinity : Math.max(0, least - count);
        const after = any ? Math.min(before, own) : before + own;
        return after > standIns ? Infinity : after;
      }
      const atFirst = any ? Infinity : 0;
      const isMetBy = (held) =>
        held.reduce((short, count, at) => lacking(short, at, count), atFirst) === 0;

      // Item d is the ways to draw d more cards and meet the goal.
      function ways(seen, held, most) {
        let byLack = new Map([[atFirst, [1n]]]);
        piles.forEach((copies, at) => {
          const [next, left] = [new Map(), copies - seen[at]];
          for (const [short, product] of byLack)
            for (let drawn = 0; drawn <= Math.min(left, most); drawn += 1) {
              const after = lacking(short, at, held[at] + drawn);
              const canRecover = any && at < groups.length - 1;
              if (after === Infinity && !canRecover) continue;
              if (!next.has(after)) next.set(after, Array(most + 1).fill(0n));
              const [sums, own] = [next.get(after), choose(left, drawn)];
              for (let before = 0; before < product.length && before + drawn <= most; before += 1)
                sums[before + drawn] += own * product[before];
            }
          byLack = next;
        });
        return byLack.get(0) ?? Array(most + 1).fill(0n);
      }
      return { piles, isMetBy, ways };
    },
  }),

  // The hands that a game can start from, each with its weight.
  ({ weighed }) => ({
    openingHands({ groups, hand, required, swapsIn }, piles) {
      const dealt = weighed(piles, hand);
      if (!required) return dealt;
      const counting = [...groups.keys()].filter((at) => groups[at].isRequired);
      counting.push(groups.length + 1);
      const isLegal = ({ cards }) => counting.some((at) => cards[at]);
      if (!swapsIn) return dealt.filter(isLegal);
      // A random card of the hand is changed for a random one of those required.
      return dealt.flatMap(({ cards, weight }) => {
        if (isLegal({ cards })) return { cards, weight: weight * BigInt(hand * required) };
        const swaps = cards.flatMap((held, out) =>
          counting.map((into) => ({
            cards: cards.map((count, at) => count - (at === out) + (at === into)),
            weight: weight * BigInt(held * piles[into]),
          })),
        );
        return swaps.filter((swap) => swap.weight);
      });
    },
  }),

  // Mulligans. Each gives, for every turn, the ways to win and how many times they are counted.
  ({ choose, selections, weighed }) => {
    const greatest = (options, at) =>
      options.reduce((most, each) => (each[at] > most ? each[at] : most), 0n);

    function withNewHands(deal, { ways }, hands, dealt) {
      const { groups, hand, draws, mulligan, mulligans, freeMulligans, keep } = deal;
      const hasLimit = groups.some(({ copies, most }) => most < copies);
      function best(cards, bottomed) {
        // Without an upper limit, a card of no group is the one to put down.
        const spare = hasLimit ? 0 : Math.min(bottomed, cards.at(-1));
        const rest = [...cards.slice(0, -1), cards.at(-1) - spare];
        const kept = selections(rest, hand - bottomed);
        const options = kept.map((held) => ways(cards, held, draws.at(-1)));
        return draws.map((more) => greatest(options, more));
      }

      // Work back from the last hand, which is kept whatever it holds. `later` is the ways to win
      // from the next mulligan on, counted `scale` times.
      let [later, scale] = [null, 1n];
      for (let taken = mulligans; taken >= 0; taken -= 1) {
        const won = draws.map(() => 0n);
        const bottomed = mulligan === "london" ? Math.max(0, taken - freeMulligans) : 0;
        for (const { cards, weight, mayKeep } of hands) {
          const kept = mayKeep || !later ? best(cards, bottomed) : null;
          draws.forEach((_, at) => {
            const isBetterThrown = later && keep === "best" && later[at] > scale * kept[at];
            won[at] += weight * (!kept || isBetterThrown ? later[at] : scale * kept[at]);
          });
        }
        [later, scale] = [won, scale * dealt];
      }
      return [later, scale];
    }

    // The cards set aside go back, so the rest depends only on the hand that results.
    function withSwap({ deck, hand, draws, keep }, { piles, ways }, hands, dealt) {
      const settled = new Map(
        selections(piles, hand).map((cards) => [`${cards}`, ways(cards, cards, draws.at(-1))]),
      );
      const counts = Array.from({ length: Math.min(hand, deck - hand) + 1 }, (_, count) => count);
      const common = counts.reduce((product, count) => product * choose(deck - hand, count), 1n);

      function swapping(cards, count) {
        const fresh = weighed(
          piles.map((copies, at) => copies - cards[at]),
          count,
        );
        const share = common / choose(deck - hand, count);
        return selections(cards, hand - count).map((held) => {
          const won = draws.map(() => 0n);
          for (const each of fresh) {
            const after = settled.get(`${held.map((kept, at) => kept + each.cards[at])}`);
            draws.forEach((more, at) => (won[at] += each.weight * after[more]));
          }
          return won.map((each) => each * share);
        });
      }

      const won = draws.map(() => 0n);
      for (const { cards, weight, mayKeep } of hands) {
        const allowed = mayKeep && keep !== "best" ? [0] : counts;
        const options = allowed.flatMap((count) => swapping(cards, count));
        draws.forEach((_, at) => (won[at] += weight * greatest(options, at)));
      }
      return [won, common * dealt];
    }
    return { withNewHands, withSwap };
  },

  ({ choose, goalOf, openingHands, withNewHands, withSwap }) => ({
    answer(deal) {
      const { deck, hand, draws, mulligan, mulligans, required, keep } = deal;
      const goal = goalOf(deal);
      if (!mulligans && !required) {
        const none = goal.piles.map(() => 0);
        const found = goal.ways(none, none, hand + draws.at(-1));
        return draws.map((more) => [found[hand + more], choose(deck, hand + more)]);
      }
      function mayKeep(cards) {
        if (keep === "best") return true;
        if (keep === "wants") return goal.isMetBy(cards);
        return cards[0] >= keep.least && cards[0] <= keep.most;
      }
      const hands = openingHands(deal, goal.piles).map((each) => ({
        ...each,
        mayKeep: mayKeep(each.cards),
      }));
      const dealt = hands.reduce((total, { weight }) => total + weight, 0n);
      const play = mulligan === "swap" && mulligans ? withSwap : withNewHands;
      const [won, scale] = play(deal, goal, hands, dealt);
      return draws.map((more, at) => [won[at], scale * choose(deck - hand, more)]);
    },
  }),
];
