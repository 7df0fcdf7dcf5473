// The gallery's choice of A4 or US Letter. It is remembered, and the address and every card's link follow it.
"use strict";

(() => {
  const KEY = "oddsbook paper";
  const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;
  const choices = [...document.querySelectorAll(".paper input")];

  function use(paper) {
    for (const choice of choices) choice.checked = choice.value === paper;
    for (const link of document.querySelectorAll("a[data-by-paper]"))
      link.href = link.href.replace(/-(a4|letter)\.pdf$/, `-${paper}.pdf`);
  }

  // Storage may be switched off. The address then still holds the choice.
  function remembered(paper) {
    try {
      if (paper) localStorage.setItem(KEY, paper);
      return localStorage.getItem(KEY);
    } catch {
      return paper;
    }
  }

  for (const choice of choices)
    choice.addEventListener("change", () => {
      use(remembered(choice.value));
      history.replaceState(null, "", `?paper=${choice.value}${location.hash}`);
    });
  const wanted = [new URLSearchParams(location.search).get("paper"), remembered()];
  const usual = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  use(wanted.find((paper) => choices.some(({ value }) => value === paper)) ?? usual);
})();
