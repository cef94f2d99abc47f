const grid = document.getElementById("grid");
const rows = [...grid.tBodies[0].rows];
const WORST_FIRST = ["fail", "blocked", "review", "pass"];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

function sortKey(cell) {
  const status = cell.dataset.status;
  return status ? String(WORST_FIRST.indexOf(status)) : cell.textContent.trim();
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  grid.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [sortKey(row.cells[heading.cellIndex]), row]);
  keyed.sort(([first], [second]) => sign * collator.compare(first, second));
  grid.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function showOnly(search) {
  const wanted = folded(search);
  for (const row of rows) row.hidden = !folded(row.cells[0].textContent).includes(wanted);
  document.getElementById("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

for (const button of grid.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
document.getElementById("search").addEventListener("input", (event) => showOnly(event.target.value));
