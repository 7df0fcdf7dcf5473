// Mends what the theme leaves awkward on written pages.
"use strict";

(() => {
  const PROMPT = /^(\$|>>>) /;
  const LONGEST_CELL = 30;

  // A copy button gives what is typed, without the prompts or the output.
  for (const code of document.querySelectorAll("pre > code")) {
    const typed = code.textContent.split("\n").filter((line) => PROMPT.test(line));
    if (typed.length) code.dataset.copy = typed.map((line) => line.replace(PROMPT, "")).join("\n");
  }

  for (const table of document.querySelectorAll(".md-typeset table:not([class])")) {
    const cells = [...table.querySelectorAll("td")];
    const headings = table.rows[0].cells;
    const isProse = (cell) =>
      cell.textContent.length > LONGEST_CELL && cell.textContent.includes(" ");
    if (!cells.some((cell) => isProse(cell) && (cell.cellIndex || headings.length > 2))) continue;
    table.dataset.stacked = "";
    for (const cell of cells)
      if (cell.cellIndex && headings.length > 2)
        cell.dataset.label = headings[cell.cellIndex].textContent;
  }

  // These are out of the keyboard's reach.
  document
    .querySelectorAll(".md-typeset pre > code, .md-typeset__scrollwrap")
    .forEach((box) => (box.tabIndex = 0));
})();
