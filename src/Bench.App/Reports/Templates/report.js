// With no font installed, Chromium draws nothing in a font that was asked for before it had loaded.
Promise.all(Array.from(document.fonts, font => font.load())).then(() => document.documentElement.classList.add("lettered"));

// Sorts a table by the column whose heading is pressed: figures by value, names as people read them, and empty cells last.
const names = new Intl.Collator("en", { numeric: true });

// A case's name has its plot below it.
function textOf(cell) {
  return (cell.querySelector("summary") ?? cell).textContent;
}

// A word among figures, such as "failed", goes last like an empty cell.
function keyOf(cell, isNumeric) {
  return "value" in cell.dataset ? Number(cell.dataset.value) : (!isNumeric && textOf(cell)) || null;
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

// Not every browser opens the closed section that a link leads into.
document.addEventListener("click", event => {
  const target = document.getElementById(event.target.closest("a")?.hash.slice(1));
  for (let part = target?.closest("details"); part; part = part.parentElement.closest("details")) {
    part.open = true;
  }
});

// "aes128", "AES-128" and "aes 128" all find the same rows.
function simplified(text) {
  return text.toLowerCase().replace(/[-_]/g, "");
}

// Shows the rows that pass every filter. Narrowing the search opens the sections that have some.
function filter(form) {
  const words = simplified(form.words.value).split(/\s+/).filter(word => word);
  const [family, provider, hideBroken] = [form.family.value, form.provider.value, form.hideBroken.checked];
  const isSearch = words.length > 0 || provider !== "";
  const isNarrowed = isSearch || family !== "";
  const passes = row =>
    (!family || row.dataset.family === family) &&
    (!provider || row.dataset.provider === provider) &&
    !(hideBroken && "broken" in row.dataset) &&
    words.every(word => searchTextOf(row).includes(word));

  for (const row of document.querySelectorAll("tbody tr")) {
    row.hidden = !passes(row);
  }
  for (const part of document.querySelectorAll(".results, .table")) {
    const hasRows = part.querySelector("tbody tr:not([hidden])") !== null;
    part.hidden = !hasRows && (isNarrowed || part.matches(".table"));
    holdOpen(part, isNarrowed);
  }
  document.body.classList.toggle("searching", isSearch);

  const count = selector => document.querySelectorAll(selector).length;
  form.status.value = isNarrowed || hideBroken ? `${count("tbody tr:not([hidden])")} of ${count("tbody tr")} rows` : "";
}

function searchTextOf(row) {
  return row.searchText ??= simplified([row.dataset.ids ?? "", ...Array.from(row.cells, textOf)].join(" "));
}

// Opens a part for a while, and then leaves it as the reader had it.
function holdOpen(part, isHeld) {
  if (isHeld) {
    part.wasOpen ??= part.open;
    part.open = true;
  } else {
    part.open = part.wasOpen ?? part.open;
    delete part.wasOpen;
  }
}

// Without scripts the filters could do nothing, so they start hidden.
document.addEventListener("DOMContentLoaded", () => {
  const form = document.getElementById("filters");
  form.hidden = false;
  form.addEventListener("input", () => filter(form));
  form.addEventListener("submit", event => event.preventDefault());
  addEventListener("beforeprint", () => document.querySelectorAll(".section, .table").forEach(part => part.open = true));
});
