// The lesson editor: says whether the draft is saved, holds a departure until it is, and fills in suggestions.
(() => {
  const form = document.getElementById("editor");
  if (!form) return;
  const RETRY_MS = 5000;
  const state = document.getElementById("save-state");
  const flush = () => form.dispatchEvent(new Event("flush"));
  let typed = 0;
  let sent = 0;
  let saved = 0;
  let departure = null;

  form.addEventListener("input", ({ target }) => {
    typed += 1;
    state.textContent = "Saving…";
    const prompt = form.elements.prompt;
    const isOurs = (text) => [...form.querySelectorAll("[data-prompt]")].some((each) => each.dataset.prompt === text);
    if (target.dataset.prompt && (!prompt.value || isOurs(prompt.value))) prompt.value = target.dataset.prompt;
  });
  form.addEventListener("htmx:beforeSend", () => (sent = typed));
  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    const isSaved = xhr.status === 200 && xhr.responseURL === form.action; // A sign-in page is a 200 too.
    if (isSaved) saved = sent;
    if (isSaved && saved < typed) return;
    const isSignedOut = xhr.status === 200 && !isSaved;
    state.textContent = isSaved ? "Saved" : isSignedOut ? "Not saved: sign in again in another tab" : "Not all saved";
    if (isSaved && departure) location.assign(departure);
    departure = null;
    if (!isSaved && ![409, 422].includes(xhr.status)) setTimeout(flush, RETRY_MS);
  });
  form.addEventListener("submit", () => (saved = typed));
  addEventListener("beforeunload", (event) => saved < typed && event.preventDefault());

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not(.card-link, .rule-chip, [download])");
    if (link?.hasAttribute("data-discard")) saved = typed;
    if (link && saved < typed && state.textContent === "Saving…" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      departure = link.href;
      flush();
    }

    const suggestion = event.target.closest("[data-wrong]");
    const row = suggestion && [...form.querySelectorAll(".wrong-row")].find((each) => !each.querySelector("input").value);
    if (!row) return;
    const [answer, feedback] = row.querySelectorAll("input, textarea");
    answer.value = suggestion.dataset.wrong;
    feedback.value = suggestion.dataset.feedback;
    feedback.focus();
    suggestion.remove();
    answer.dispatchEvent(new Event("input", { bubbles: true }));
  });
})();
