/* Runs before the page is painted, so that a reader who chose the dark never sees a flash of light. */
"use strict";

/** The browser's storage, which a private window or a strict setting may refuse. */
const Store = {
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  /** Whether it was kept. */
  set(key, value) {
    try {
      localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
};

const Theme = (() => {
  const KEY = "viveka:theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

  function toggle() {
    root.dataset.theme = isDark() ? "light" : "dark";
    Store.set(KEY, root.dataset.theme);
  }

  root.classList.add("js");
  if (Store.get(KEY)) root.dataset.theme = Store.get(KEY);
  return { isDark, toggle, system };
})();
