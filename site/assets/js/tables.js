// Tables work without this. With it, any cell can be read out.
"use strict";

(() => {
  const wordsOf = (heading) => heading.dataset.words ?? heading.textContent;

  function mark(figure, cell) {
    const row = cell.parentElement;
    const heading = figure.querySelectorAll("thead [data-words]")[cell.cellIndex - 1];
    figure.querySelectorAll(".marked").forEach((node) => node.classList.remove("marked"));
    const column = [...row.parentElement.rows].map((line) => line.cells[cell.cellIndex]);
    [row, heading, ...column].forEach((node) => node.classList.add("marked"));
    const text = cell.textContent;
    const parts = {
      row: wordsOf(row.cells[0]),
      column: wordsOf(heading),
      value: /\bh\d\b/.test(cell.className) ? `${text}%` : text.replace("–", figure.dataset.dash),
    };
    const sentence = figure.dataset.reading.replace(/\{(\w+)\}/g, (_, name) => parts[name]);
    const reading = figure.querySelector(".odds-reading");
    reading.textContent = sentence[0].toUpperCase() + sentence.slice(1);
    figure.classList.add("tapped");
    const covered = cell.getBoundingClientRect().bottom - reading.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered);
  }

  for (const figure of document.querySelectorAll("figure.odds")) {
    figure.addEventListener("click", (event) => {
      if (event.target.matches("tbody td") && event.target.textContent) mark(figure, event.target);
    });
  }

  // The side of a page's switch is in the address, as in ?start=shelters. A link back carries it,
  // with whatever else the address brought along.
  const address = new URLSearchParams(location.search);
  function carryQuery() {
    for (const link of document.querySelectorAll("a[data-carries-query]")) link.search = address;
  }
  for (const side of document.querySelectorAll(".switch input")) {
    if (address.get(side.name) === side.value) side.checked = true;
    side.addEventListener("change", () => {
      address.set(side.name, side.value);
      history.replaceState(null, "", `?${address}`);
      carryQuery();
    });
  }
  carryQuery();
})();
