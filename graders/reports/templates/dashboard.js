const grid = document.getElementById("grid");
const rows = [...grid.tBodies[0].rows];
const headings = [...grid.tHead.rows[0].cells];
const search = document.getElementById("search");
const WORST_FIRST = ["fail", "blocked", "review", "pass"];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

function sortKey(cell) {
  const status = cell.dataset.status;
  return status ? String(WORST_FIRST.indexOf(status)) : cell.textContent.trim();
}

function sortBy(heading, sign) {
  grid.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [sortKey(row.cells[heading.cellIndex]), row]);
  keyed.sort(([first], [second]) => sign * collator.compare(first, second));
  grid.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function showOnly(text) {
  const wanted = folded(text);
  for (const row of rows) row.hidden = !folded(row.cells[0].textContent).includes(wanted);
  document.getElementById("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

// The view is kept in the history's entry, so that Back from a report finds the grid as it was left.
let view = {};

function show(change) {
  view = { ...view, ...change };
  if (change.sign && headings[view.column]) sortBy(headings[view.column], view.sign);
  if (change.search !== undefined) showOnly((search.value = view.search));
  history.replaceState(view, "");
}

for (const [column, heading] of headings.entries()) {
  heading.querySelector("button").addEventListener("click", () => {
    show({ column, sign: heading.getAttribute("aria-sort") === "ascending" ? -1 : 1 });
  });
}
search.addEventListener("input", () => show({ search: search.value }));
addEventListener("hashchange", () => show({}));
show(history.state ?? {});

new ResizeObserver(() => {
  grid.parentElement.style.setProperty("--headings", `${grid.tHead.offsetHeight + 4}px`);
  grid.parentElement.style.setProperty("--names", `${headings[0].offsetWidth + 4}px`);
}).observe(grid);
// A browser scrolls only to what lies outside the box, and so would leave the focus under a sticky cell.
grid.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
