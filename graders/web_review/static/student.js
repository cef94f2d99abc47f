const pane = document.getElementById("file");
const play = document.getElementById("play");
const game = document.getElementById("game");
const playTab = document.getElementById("play-tab");
const fileTabs = [...document.querySelectorAll("[data-file]")];

const evidence = document.getElementById("evidence");
const doubted = evidence?.querySelector("mark");
if (doubted) evidence.scrollTop = doubted.offsetTop + doubted.offsetHeight - evidence.clientHeight * 0.75;

const comment = document.querySelector("#decision textarea");
for (const button of document.querySelectorAll("[data-comment]")) {
  const stock = button.dataset.comment;
  button.addEventListener("click", () => {
    const text = comment.value;
    comment.value = (text.includes(stock) ? text.replace(stock, "").replace("  ", " ") : `${text.trim()} ${stock}`).trim();
  });
}

function press(chosen) {
  for (const tab of [...fileTabs, playTab]) tab.setAttribute("aria-pressed", tab === chosen);
  play.hidden = chosen !== playTab;
  pane.hidden = !play.hidden;
}

async function showFile(tab) {
  press(tab);
  const response = await fetch(tab.dataset.file);
  const text = await response.text();
  if (tab.getAttribute("aria-pressed") !== "true") return;
  // The server has escaped the student's text in its own markup.
  if (response.ok) pane.innerHTML = text;
  else pane.textContent = text;
  pane.scrollTop = 0;
  pane.focus();
}

for (const tab of fileTabs) tab.addEventListener("click", () => showFile(tab));
document.addEventListener("keydown", (event) => {
  if (event.key !== "v" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  const shown = fileTabs.findIndex((tab) => tab.getAttribute("aria-pressed") === "true");
  if (fileTabs.length) showFile(fileTabs[(shown + 1) % fileTabs.length]);
});

function add(tag, text) {
  game.append(Object.assign(document.createElement(tag), { textContent: text }));
  game.scrollTop = game.scrollHeight;
}

let isWaiting = false;
let turns = Promise.resolve();

async function takeTurn(line) {
  const { dice } = play.elements;
  const chosen = dice.value;
  if (line === undefined) game.replaceChildren();
  else if (!isWaiting) return;
  game.setAttribute("aria-busy", true);
  try {
    const body = new URLSearchParams(line === undefined ? { dice: chosen } : { dice: chosen, line });
    const response = await fetch(play.action, { method: "POST", body });
    if (!response.ok) return add("b", await response.text());
    const turn = await response.json();
    if (line !== undefined) add("kbd", line);
    add("samp", (line === undefined ? "" : "\n") + turn.shown);
    if (turn.ending) add("b", turn.ending);
    if (dice.value === chosen) dice.value = turn.dice.join(" ");
    isWaiting = !turn.ending;
  } catch {
    add("b", "The review has been ended.");
  } finally {
    game.removeAttribute("aria-busy");
  }
}

// Lines typed ahead reach the program in order.
function queueTurn(line) {
  turns = turns.then(() => takeTurn(line));
  play.elements.line.focus();
}

playTab.addEventListener("click", () => {
  press(playTab);
  if (game.hasChildNodes() || game.hasAttribute("aria-busy")) play.elements.line.focus();
  else queueTurn();
});
document.getElementById("restart").addEventListener("click", () => queueTurn());
play.addEventListener("submit", (event) => {
  event.preventDefault();
  queueTurn(play.elements.line.value);
  play.elements.line.value = "";
});
