/** A room for three friends who have never done the trick: one link, and the guide on for both performers. */

import { Refusal } from "../../net/refusal.js";
import { PERFORMERS } from "../../show/cast.js";
import { reporting } from "../../ui/controls.js";

/** @import {Visit} from "../../net/visit.js" */

/**
 * Takes a performer's seat if one is empty. Of two who try at once, the second stays in the audience.
 * @param {Visit} visit
 */
export async function joinAsFriend(visit) {
  const role = PERFORMERS.find((part) => !visit.state.seats[part] && visit.offered("sit", part));
  if (!role || visit.inCrew) return;
  try {
    await visit.send({ type: "sit", role });
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  await openToFriends(visit);
}

/** @param {Visit} visit The host's, or the other performer's. */
export function openToFriends(visit) {
  visit.forFriends = true;
  return reporting(() => visit.can("guide") && visit.send({ type: "guide", level: "guide" }));
}
