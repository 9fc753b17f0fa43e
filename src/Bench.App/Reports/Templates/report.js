// With no font installed, Chromium draws nothing in a font that was asked for before it had loaded.
Promise.all(Array.from(document.fonts, font => font.load())).then(() => document.documentElement.classList.add("lettered"));

// Sorts a table by the column whose heading is pressed: figures by value, names as people read them, and empty cells last.
const names = new Intl.Collator("en", { numeric: true });

// A word among figures, such as "failed", goes last like an empty cell.
function keyOf(cell, isNumeric) {
  return "value" in cell.dataset ? Number(cell.dataset.value) : (!isNumeric && cell.textContent) || null;
}

function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.children) {
    other.removeAttribute("aria-sort");
  }
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

  const body = heading.closest("table").tBodies[0];
  const isNumeric = Array.from(body.rows).some(row => "value" in row.cells[heading.cellIndex].dataset);
  const rows = Array.from(body.rows, row => ({ row, key: keyOf(row.cells[heading.cellIndex], isNumeric) }));
  rows.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) {
      return (a === null) - (b === null);
    }
    return direction * (typeof a === "number" ? a - b : names.compare(a, b));
  });
  body.replaceChildren(...rows.map(({ row }) => row));
}

document.addEventListener("click", event => {
  const button = event.target.closest("th button");
  if (button) {
    sortBy(button.parentElement);
  }
});
