/** Everyone's scores, as a file for a spreadsheet. */

import { download } from "../../lib/download.js";

/** @import {Visit} from "../../net/visit.js" */

/** Excel reads a CSV file in the computer's old code page unless it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";
const ROWS_IN_A_PAGE = 400;

/** @param {Visit} visit */
export async function downloadScores(visit) {
  const pages = [];
  for (let start = 0, total = 1; start < total; start += ROWS_IN_A_PAGE) {
    const reply = await visit.send({ type: "scores", start });
    pages.push(reply.csv ?? "");
    total = reply.total ?? 0;
  }
  const name = `fifthcard-${visit.state.room}-scores.csv`;
  download(new File([BYTE_ORDER_MARK, ...pages], name, { type: "text/csv;charset=utf-8" }));
}
