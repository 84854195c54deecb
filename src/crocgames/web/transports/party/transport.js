// The way to a party's table, for its host or a guest. A party's code is loaded only when it is used.

import { lazy } from "../../base/lazy.js";
import { Refused } from "../../base/refusals.js";
import { workerTransport } from "../worker/transport.js";
import {
  isGuestAt,
  isParty,
  LISTED_HOURS,
  noteParty,
  partiesVisited,
  unlistParty,
} from "./known-parties.js";

/** For so long, a guest's home page asks the host whether a game has ended without her. */
export const ASKING_HOURS = 12;
/** A host who starts the app again so soon was interrupted, and her guests may be waiting. */
const RESUMING_HOURS = 1;
/** A longer one would not fit in a guest's message, so her own Python replays it. */
const LARGEST_RECORD = 25_000;
const NOTE_AGAIN_MS = 60_000;

/** @type {() => Promise<typeof import("./host.js")>} */
export const hostModule = lazy("transports/party/host.js");
/** @type {() => Promise<typeof import("./guest.js")>} */
const guestModule = lazy("transports/party/guest.js");
/** @type {() => Promise<typeof import("./invitation.js")>} */
const invitationModule = lazy("transports/party/invitation.js");

/** Fires what the app must tell or ask: see app/party-notices.js. */
export const partyEvents = new EventTarget();

/** @type {Set<string>} the parties that this page has opened as a guest */
const opened = new Set();

/**
 * Nothing for a table that is no party's.
 * @param {string} id
 * @returns {Transport | undefined}
 */
export function partyTransport(id) {
  if (!isParty(id)) return;
  const hostOthers = !isGuestAt(id);
  const way = hostOthers ? asHost(id) : asGuest(id);
  return {
    can: { seatGuests: true, playWhileHidden: true, answerAtOnce: false, hostOthers },
    async request(path, asking) {
      if (path.endsWith("/leave") && !hostOthers) unlistParty(id);
      const isInvitation = path.endsWith("/invitation");
      const answer = isInvitation ? await way.checkReach() : await way.request(path, asking);
      if (!isInvitation && !path.endsWith("/handover")) return answer;
      return (await invitationModule()).invitationTo(id, answer?.secret);
    },
    lines: [(_, query, events) => way.line(id, query, noting(events))],
  };
}

export function resumeHosting() {
  const own = partiesVisited(RESUMING_HOURS).find(({ table }) => !isGuestAt(table.id));
  if (own?.listedHours) hostModule().then(({ hostAt }) => hostAt(own.table.id), Boolean);
}

/** Takes it off this device's home page. A host also stops serving it. @param {string} id */
export async function closeParty(id) {
  unlistParty(id);
  // A guest's host may never be back.
  const leaving = partyTransport(id)?.request(`tables/${id}/leave`, { body: {} }).catch(Boolean);
  if (isGuestAt(id)) return;
  await leaving;
  (await hostModule()).stopHosting(id);
}

/**
 * @typedef {{request: Transport["request"], line: OpenLine, checkReach(): Promise<void>}} Way
 * @type {(id: string) => Way}
 */
function asHost(id) {
  const host = async () => (await hostModule()).hostAt(id);
  return {
    request: workerTransport.request,
    checkReach: async () => (await host()).checkReach(),
    line(_, query, events) {
      const staying = host().then((party) =>
        party.keepOpen((trouble) => events.stalled?.(trouble)),
      );
      staying.catch(Boolean);
      const line = /** @type {Line} */ (workerTransport.lines[0](id, query, events));
      const close = () => {
        line.close();
        staying.then((release) => release(), Boolean);
      };
      return { ...line, close };
    },
  };
}

/** @type {(id: string) => Way} */
function asGuest(id) {
  const guest = async () => (await guestModule()).guestAt(id);
  return {
    async request(path, given) {
      const { body } = given;
      if (body instanceof Blob && body.size > LARGEST_RECORD)
        return workerTransport.request(path, given);
      const asking =
        body instanceof Blob ? { ...given, body: JSON.parse(await body.text()) } : given;
      if (!asking.inBackground) opened.add(id);
      const isRecent = partiesVisited(ASKING_HOURS).some(({ table }) => table.id === id);
      if (!opened.has(id) && !isRecent) throw new Refused({ code: "host_away" });
      return (await guest()).request(path, asking);
    },
    checkReach: async () => {},
    line(_, query, events) {
      let isClosed = false;
      const opening = guest().then(
        (party) => (isClosed ? undefined : party.line(query, events)),
        (error) => void (isClosed || events.closed(error)),
      );
      return {
        send: (text) => opening.then((line) => line?.send(text)),
        close() {
          isClosed = true;
          opening.then((line) => line?.close());
        },
      };
    },
  };
}

/**
 * Notes what the home page needs to list the party, since it cannot count on reaching the host.
 * @param {LineEvents} events
 * @returns {LineEvents}
 */
function noting(events) {
  let noted = "";
  /** @param {Snapshot} table */
  const note = (table) => {
    const isUnfinished = table.status !== "over" || table.tournament?.over === false;
    const names = table.seats.map(({ name }) => name);
    const news = JSON.stringify([names, isUnfinished, Math.floor(Date.now() / NOTE_AGAIN_MS)]);
    const hasPart = !isGuestAt(table.id) || table.big_screen || table.yours.length > 0;
    const hours = isUnfinished ? LISTED_HOURS.unfinished : LISTED_HOURS.betweenGames;
    // The snapshot that answers a leaver must not list the party again.
    const isLeaving = isGuestAt(table.id) && table.yours.some((n) => table.seats[n]?.stand_in);
    if (news !== noted && !isLeaving) noteParty(table, hasPart ? hours : 0);
    noted = news;
  };
  return {
    ...events,
    frame(frame) {
      if ("version" in frame) note(frame);
      events.frame(frame);
    },
  };
}
