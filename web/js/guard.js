// Shows the failure screen if the page's own script fails while it starts, or cannot even be read.
// So it is a script of its own, and uses nothing of that one.

/** @param {unknown} error */
function showFailure(error) {
  const root = document.documentElement;
  const overlay = document.getElementById("overlay");
  if (!error || !overlay || root.dataset.state !== "loading") return;
  const words = JSON.parse(overlay.dataset.failure ?? "");
  const [title, retry] = words[root.lang] ?? words.en;
  const [sheet, heading, cause, button] = ["div", "h2", "p", "button"].map((tag) =>
    document.createElement(tag),
  );
  sheet.className = "sheet failure";
  heading.textContent = title;
  cause.setAttribute("role", "alert");
  cause.textContent = String(error).slice(0, 200);
  button.className = "button primary";
  button.textContent = retry;
  button.onclick = () => location.reload();
  sheet.append(heading, cause, button);
  overlay.replaceChildren(sheet);
  root.dataset.state = "failed";
}

addEventListener("error", ({ error }) => showFailure(error));
addEventListener("unhandledrejection", ({ reason }) => showFailure(reason));
