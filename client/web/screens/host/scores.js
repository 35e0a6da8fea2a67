/** Everyone's scores, as a file for a spreadsheet. */

import { download } from "../../lib/download.js";
import { Refusal } from "../../net/refusal.js";

/** @import {Visit} from "../../net/visit.js" */

/** Excel reads a CSV file in the computer's old code page unless it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";
const ROWS_IN_A_PAGE = 400;
const RESTARTS = 3;

/**
 * @param {Visit} visit
 * @param {"current" | "last"} show
 */
export async function downloadScores(visit, show) {
  const name = `fifthcard-${visit.state.room}-${show === "last" ? "last-scores" : "scores"}.csv`;
  const pages = await fetchPages(visit, show, RESTARTS);
  download(new File([BYTE_ORDER_MARK, ...pages], name, { type: "text/csv;charset=utf-8" }));
}

/**
 * The pages are of one snapshot, which goes with its socket. After a reconnect they are all asked for again.
 * @param {Visit} visit
 * @param {"current" | "last"} show
 * @param {number} restarts
 * @returns {Promise<string[]>}
 */
async function fetchPages(visit, show, restarts) {
  const pages = [];
  try {
    for (let start = 0, total = 1; start < total; start += ROWS_IN_A_PAGE) {
      const reply = await visit.send({ type: "scores", start, show, separator: separator() });
      pages.push(reply.csv ?? "");
      total = reply.total ?? 0;
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.details.restart && restarts)) throw error;
    return fetchPages(visit, show, restarts - 1);
  }
  return pages;
}

/** Where numbers have a decimal comma, spreadsheets split a row at semicolons. */
function separator() {
  return new Intl.NumberFormat(navigator.language).format(0.5).includes(",") ? ";" : ",";
}
