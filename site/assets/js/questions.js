// The lookups that ask for one number. A question gives the series, and the words for it.
"use strict";

oddsbook.oneNumber = (question) =>
  async function answer(lookup) {
    const values = { measure: "at_least", ...lookup.facts, ...lookup.values() };
    const series = await question.series(values, lookup);
    const measure = oddsbook.MEASURES[values.measure];
    const chance = measure.of(series, values.k);
    const opening = measure.words[0].toUpperCase() + measure.words.slice(1);
    return {
      answer: oddsbook.headline(chance, question.words(values, `${opening} ${values.k}`, opening)),
      detail: [
        oddsbook.chart(series, values.k, measure, question.axis(values)),
        oddsbook.fraction(chance),
      ],
    };
  };

oddsbook.ask = (name, question) => {
  for (const root of document.querySelectorAll(`[data-lookup="${name}"]`))
    new oddsbook.Lookup(root, { answer: oddsbook.oneNumber(question) }).start();
};
