// Search as you type, and parts that load after their page. Every page also works without this.

async function fill(target, address, signal) {
  target.setAttribute("aria-busy", "true");
  try {
    const answer = await fetch(`${address}&fragment`, { signal });
    if (answer.status === 401 || answer.redirected) return location.reload();
    target.innerHTML = await answer.text();
  } catch {
    if (signal?.aborted) return;
    target.textContent = "The site does not answer. Try again in a moment.";
  }
  target.removeAttribute("aria-busy");
}

for (const part of document.querySelectorAll("[data-from]")) {
  part.textContent = "Loading…";
  fill(part, part.dataset.from);
}

for (const form of document.querySelectorAll("form[data-into]")) {
  const results = document.getElementById(form.dataset.into);
  let timer, request;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    request?.abort();
    timer = setTimeout(async () => {
      const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
      request = new AbortController();
      history.replaceState(null, "", address);
      await fill(results, address, request.signal);
      const headings = [...results.querySelectorAll("h2")].map((one) => one.textContent);
      document.getElementById("said").textContent = headings.join(", ");
    }, 150);
  });
}
