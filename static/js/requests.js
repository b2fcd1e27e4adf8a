// What every htmx request needs: the CSRF token, a sign that it is slow or has failed, and focus that survives the swap.
(() => {
  const SLOW_MS = 4000;
  const toast = document.getElementById("toast");
  const live = document.getElementById("live");
  const pending = new Map();
  let hideToast;

  function say(text, { failed = false, ms = failed ? 12000 : 2500 } = {}) {
    toast.textContent = text;
    toast.classList.toggle("failed", failed);
    clearTimeout(hideToast);
    hideToast = setTimeout(() => (toast.textContent = ""), ms);
  }
  toast.addEventListener("click", () => say(""));
  document.addEventListener("toast", (event) => say(event.detail.value));

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
    if (token && detail.verb !== "get") detail.headers["X-CSRFToken"] = token[1];
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    if (toast.classList.contains("failed")) say("");
    pending.set(xhr, setTimeout(() => say("Still working…", { ms: SLOW_MS }), SLOW_MS));
    document.body.classList.add("busy");
    xhr.addEventListener("loadend", () => {
      clearTimeout(pending.get(xhr));
      pending.delete(xhr);
      document.body.classList.toggle("busy", pending.size > 0);
    });
  });

  const kept = "What you typed is still here; try again.";
  document.addEventListener("htmx:sendError", () => say(`The site can’t be reached. ${kept}`, { failed: true }));
  document.addEventListener("htmx:timeout", () => say(`That took too long. ${kept}`, { failed: true }));
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const page = new DOMParser().parseFromString(isPlain ? "" : xhr.responseText, "text/html");
    const heading = page.querySelector("main h1")?.textContent ?? `Something went wrong (${xhr.status})`;
    say(isPlain ? xhr.responseText : `${heading}. ${kept}`, { failed: true });
  });

  // What a step or a tool shows may begin above the screen, or too low on it to be read.
  function reveal(part) {
    const top = part?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * 0.45) part.scrollIntoView();
  }
  const isFreshVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate" && !location.hash;
  if (isFreshVisit && /[?&](step|tool|on)=/.test(location.search)) reveal(document.querySelector("[data-reveal]"));

  // htmx restores focus to an element with the same id. Otherwise it goes to what the new content asks for.
  document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
    const find = (selector) => (target.matches(selector) ? target : target.querySelector(selector));
    const announcement = find("[data-announce]");
    if (announcement) live.textContent = announcement.dataset.announce || announcement.textContent;
    if (!detail.requestConfig?.elt.closest("[data-stay]")) reveal(find("[data-reveal]"));

    const resume = matchMedia("(pointer: fine)").matches ? find("[data-resume]") : null; // A phone would open its keyboard.
    const fallback = document.activeElement === document.body ? (resume ?? target) : null;
    const invalid = detail.xhr?.status === 422 ? find('[aria-invalid="true"], .is-invalid') : null;
    const wanted = find("[data-focus]") ?? (fallback && (invalid ?? fallback));
    if (!wanted?.isConnected) return;
    if (wanted.tabIndex < 0) wanted.tabIndex = -1;
    wanted.focus({ preventScroll: wanted === fallback });
  });
})();
