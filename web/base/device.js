// What the page can tell about how it is being run.

/** Say whether this is the installed app. iOS has a flag of its own for that. */
export function isInstalled() {
  const flagged = "standalone" in navigator && navigator.standalone === true;
  return flagged || matchMedia("(display-mode: standalone)").matches;
}
