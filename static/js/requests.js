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

  // htmx restores focus to an element with the same id. Otherwise it goes to what the new content asks for.
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    const find = (selector) => (target.matches(selector) ? target : target.querySelector(selector));
    const announcement = find("[data-announce]");
    if (announcement) live.textContent = announcement.dataset.announce || announcement.textContent;

    const revealed = find("[data-reveal]");
    const top = revealed?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * 0.45) revealed.scrollIntoView();

    const lost = document.activeElement === document.body;
    const wanted = find("[data-focus]") ?? (lost ? (find('[aria-invalid="true"]') ?? target) : null);
    if (!wanted?.isConnected) return;
    if (wanted.tabIndex < 0) wanted.tabIndex = -1;
    wanted.focus({ preventScroll: wanted === target });
  });
})();
