// Which results may change if exploding dice are followed further, as in odds/dice/doubt.py.
// A span is [low, high]. Bounds are a span and a doubt, which is a span or null.
"use strict";

oddsbook.doubt = function doubt({ COMPARISONS, keptOf }) {
  const ALL = [-Infinity, Infinity];
  const spanOf = (numbers) => [
    numbers.reduce((a, b) => Math.min(a, b)),
    numbers.reduce((a, b) => Math.max(a, b)),
  ];
  const times = (x, y) => (x && y ? x * y : 0);

  function bounds(span, doubts = []) {
    const ends = doubts.filter((each) => each && each[0] < each[1]).flat();
    return { span, doubt: ends.length ? spanOf(ends) : null };
  }

  function compared(sign, [low, high], number) {
    const nearest = Math.min(Math.max(number, low), high);
    return spanOf([low, high, nearest].map((each) => Number(COMPARISONS[sign](each, number))));
  }

  function spanAfter(sign, a, b) {
    const corners = (operate) => spanOf(a.flatMap((x) => b.map((y) => operate(x, y))));
    const difference = [a[0] - b[1], a[1] - b[0]];
    if (sign === "+") return [a[0] + b[0], a[1] + b[1]];
    if (sign === "-") return difference;
    if (sign === "*") return corners(times);
    if (sign === "max" || sign === "min") return a.map((end, at) => Math[sign](end, b[at]));
    if (sign !== "/") return compared(sign, difference, 0);
    if ((b[0] <= 0 && b[1] >= 0) || !b.every(Number.isFinite)) return ALL;
    return corners((x, y) => Math.floor(x / y));
  }

  function operated(sign, left, right) {
    function after(doubt, other, isLeft) {
      if (sign === "min") return [doubt[0], Math.min(doubt[1], other[1])];
      if (sign === "max") return [Math.max(doubt[0], other[0]), doubt[1]];
      return isLeft ? spanAfter(sign, doubt, other) : spanAfter(sign, other, doubt);
    }
    return bounds(spanAfter(sign, left.span, right.span), [
      left.doubt && after(left.doubt, right.span, true),
      right.doubt && after(right.doubt, left.span, false),
    ]);
  }

  function ofKept(items, kept) {
    const span = spanOf(items.flatMap((item) => item.span));
    const doubts = items.map(({ doubt }) =>
      doubt?.map((end, at) => end + times(kept - 1, span[at])),
    );
    return bounds(
      span.map((end) => times(kept, end)),
      doubts,
    );
  }

  function worth(item, successes) {
    if (!successes) return item;
    return bounds([0, 1], [item.doubt && compared(successes.sign, item.doubt, successes.number)]);
  }

  // `faces` and `worths` are the spans of the faces that stop and of those that explode.
  function exploding(keep, count, faces, [stop, more], depth) {
    const [low, high] = spanOf([...stop, ...more]);
    if (keep?.how[0] === "k") {
      const [fewest, most] = [keptOf(keep, count), keep.number];
      const span = spanOf([fewest * low, most * low, fewest * high, most * high]);
      const [areAbove, areBelow] = [faces[1][0] > faces[0][1], faces[1][1] < faces[0][0]];
      const [comeFirst, comeLast] = keep.how === "kh" ? [areAbove, areBelow] : [areBelow, areAbove];
      if (comeFirst && depth >= most) return bounds(span, [more.map((end) => most * end)]);
      return bounds(span, comeLast && count >= most ? [] : [span]);
    }
    if (low < 0) return bounds(ALL, [ALL]);
    if (keep)
      return bounds([0, Infinity], [[Math.max(0, depth - keep.number) * more[0], Infinity]]);
    const least = count * stop[0];
    return bounds([least, Infinity], more[1] ? [[least + depth * more[0], Infinity]] : []);
  }

  return { spanOf, bounds, operated, ofKept, worth, exploding };
};
