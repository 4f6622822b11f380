// What the page can tell about how it is being run.

/** Safari on a Mac has the same flag as the app on iOS, but no touch screen. */
export function isInstalledOnIos() {
  return "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;
}

/** Say whether this is the installed app. iOS has a flag of its own for that. */
export function isInstalled() {
  const flagged = "standalone" in navigator && navigator.standalone === true;
  return flagged || matchMedia("(display-mode: standalone)").matches;
}
