// One key presses, or goes to, whatever names it in data-key.
const TYPING = "input:not([type=checkbox]), textarea, select";

function step(by) {
  const links = [...document.querySelectorAll("[data-step]")];
  links[Math.max(0, Math.min(links.length - 1, links.indexOf(document.activeElement) + by))]?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const field = event.target.closest(TYPING);
  if (field) {
    const isDone = field.matches("textarea") && event.key === "Enter" && !event.shiftKey;
    if (event.key === "Escape" || isDone) {
      event.preventDefault();
      field.blur();
    } else if (field.matches("select") && event.key === "Enter") {
      field.form.requestSubmit();
    }
    return;
  }
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!target) {
    if (event.key === "j" || event.key === "k") step(event.key === "j" ? 1 : -1);
    return;
  }
  event.preventDefault();
  if (event.repeat) return; // a key held down must not decide one student after another
  target.closest("details")?.setAttribute("open", "");
  if (target.matches(TYPING)) target.focus();
  else target.click();
});

// A second press while the first is on its way would record or undo twice.
let isSent = false;
addEventListener("pageshow", () => (isSent = false));
for (const form of document.querySelectorAll("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (isSent) event.preventDefault();
    else if (form.dataset.slow) form.querySelector("[role=status]").textContent = form.dataset.slow;
    isSent = true;
  });
}
