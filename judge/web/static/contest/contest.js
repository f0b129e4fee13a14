// Keeps a contest's page up to date. Whenever the contest changes, the server sends a summary of its state, which
// the API calls a Pulse. If that differs from the page's own, the page is fetched again and each `data-region` is
// updated.
import { showCountdowns } from "./countdown.js";
import { typesetMath } from "../site/math.js";
import { patchDom } from "../site/dom-patch.js";
import { createNotifications } from "./notifications.js";
import { showLocalTimes } from "../site/local-times.js";
import { slideRows } from "./row-animation.js";
import { byId } from "../site/dom.js";

/** @typedef {{contest: string, standings: string | null, clarifications: number, answered_at: string | null}} Pulse */

const RETRY_MS = 3000;
const REOPEN_MS = 10000;

const bar = byId("contest-bar");
const { contest = "", user = "", address = "" } = bar.dataset;
const notifications = createNotifications(contest, user);
const followsStandings = document.querySelector("[data-follows-standings]") !== null;
/** @type {EventSource | undefined} */
let stream;
let isStale = false;
let isFetching = false;

/** @param {Pulse} pulse */
function isShown(pulse) {
  const { settings, standings, clarifications, answered } = bar.dataset;
  return (
    pulse.contest === settings &&
    String(pulse.clarifications) === clarifications &&
    (pulse.answered_at ?? "") === answered &&
    (!followsStandings || (pulse.standings ?? "") === standings)
  );
}

async function swapRegions() {
  const response = await fetch(address, { cache: "no-store", redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  showLocalTimes(page);
  showCountdowns(page);
  document.dispatchEvent(new CustomEvent("refetched", { detail: page }));
  slideRows(() => {
    for (const fresh of page.querySelectorAll("[data-region]")) {
      const shown = document.getElementById(fresh.id);
      if (shown) patchDom(shown, fresh);
    }
  });
  typesetMath();
}

/** One at a time, so that an old page never replaces a newer one. */
async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isStale) {
      isStale = false;
      await swapRegions();
      await notifications.catchUp(bar.dataset, false);
    }
  } catch {
    isStale = true;
  }
  isFetching = false;
  byId("contest-stalled").hidden = !isStale;
}

/** A browser allows six connections to a host, so a hidden tab closes its stream. */
function listenWhileVisible() {
  stream?.close();
  stream = undefined;
  if (document.hidden) return;
  const params = new URL(address, location.href).searchParams;
  const view = new URLSearchParams({
    public: String(params.get("unfrozen") !== "true"),
    virtual: String(params.get("virtual") === "true"),
  });
  stream = new EventSource(`/api/v1/contests/${contest}/events?${view}`);
  stream.addEventListener("contest", (event) => {
    if (isStale || !isShown(JSON.parse(event.data))) refresh();
    else byId("contest-stalled").hidden = true;
  });
}

/** A team's own verdict does not change the Pulse during the freeze or after the end, so it has to be polled. */
function refreshIfWaiting() {
  if (!document.hidden && (isStale || document.querySelector("[data-region] [data-pending]"))) refresh();
}

/** The browser reconnects by itself, unless it was refused. */
function checkStream() {
  if (!stream || stream.readyState === EventSource.OPEN) return;
  byId("contest-stalled").hidden = false;
  if (stream.readyState === EventSource.CLOSED) listenWhileVisible();
}

typesetMath();
notifications.catchUp(bar.dataset, true).catch(() => (isStale = true));
listenWhileVisible();
document.addEventListener("visibilitychange", listenWhileVisible);
setInterval(refreshIfWaiting, RETRY_MS);
setInterval(checkStream, REOPEN_MS);
