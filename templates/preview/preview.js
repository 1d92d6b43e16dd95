/* Added to each page by `viveka serve`: reloads it after a build, and lays errors over the last good page. */
"use strict";

(() => {
  const { edition, page } = document.currentScript.dataset;
  let { stamp } = document.currentScript.dataset;
  const STYLE = `
    section { position: fixed; z-index: 99; inset: auto 0 0; max-height: 65vh; padding: 0.8rem 1.2rem; overflow: auto;
      border-top: 4px solid #e5534b; background: #1f1a19; color: #f3ece4; font: 15px/1.4 system-ui, sans-serif; }
    summary { cursor: pointer; font-weight: bold; }
    pre { margin: 1rem 0 0; font: 13px/1.45 ui-monospace, monospace; }
    p { margin: 0; }
    a { color: inherit; }
    b { color: #ffa49c; white-space: pre-wrap; }`;
  const GONE = "This page is no longer built: its edition or chapter was renamed or removed.";
  const STOPPED = "The preview has stopped, so this page no longer follows your saves. Run viveka serve again.";
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const overlay = make("div", { id: "preview-errors" });
  const shadow = overlay.attachShadow({ mode: "open" });
  let news;
  let shown = "";
  let leaving = false;

  function show(errors, notice = "") {
    if (notice + errors === shown) return;
    shown = notice + errors;
    if (!shown) return overlay.remove();
    const entry = (error) => make("pre", {}, make("b", {}, error.split("\n")[0]), error.replace(/^.*/, ""));
    const title = `${errors.length} error${errors.length > 1 ? "s" : ""}. The page is as it was last built.`;
    const details = notice
      ? make("p", {}, notice, " ", notice === GONE ? make("a", { href: "/" }, "Go to the editions.") : "")
      : make("details", { open: true }, make("summary", {}, title), ...errors.map(entry));
    shadow.replaceChildren(
      make("style", {}, STYLE),
      make("section", { role: "alert", tabIndex: 0 }, details),
    );
    document.body.append(overlay);
  }

  // A browser keeps only six connections to a server, so a tab out of sight gives its own up.
  function listen() {
    news?.close();
    leaving = false;
    if (document.hidden) return;
    news = new EventSource(`/.preview/news?${encodeURIComponent(page || edition)}`);
    news.addEventListener("error", () => leaving || show([], STOPPED));
    news.addEventListener("message", ({ data }) => {
      const latest = JSON.parse(data);
      if (page && !latest.exists) return show(latest.errors, latest.errors.length ? "" : GONE);
      // A page that can renew itself cancels this event.
      if (latest.stamp !== stamp && !dispatchEvent(new Event("preview-built", { cancelable: true }))) {
        stamp = latest.stamp;
      }
      if (latest.stamp === stamp) return show(latest.errors);
      news.close();
      location.reload();
    });
  }

  document.addEventListener("visibilitychange", listen);
  // Firefox reports an error for a connection that leaving the page cuts.
  addEventListener("beforeunload", () => (leaving = true));
  listen();
})();
