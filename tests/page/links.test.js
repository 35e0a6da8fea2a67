/** Reading an invitation. `test_agreement.py` holds the page to the library's reading as well. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { admissionBy, findLink, pathOf } from "../../client/web/lib/links.js";

const LINK = "https://party.example/r/KXQTB";
const SECRET = "0123456789abcdef0123456789abcdef";

for (const text of [
  `${LINK}?role=assistant#secret=${SECRET}`,
  `Here you are (${LINK}?role=assistant#secret=${SECRET}).`,
  `_${LINK}?utm=1&amp;role=Assistant#secret=${SECRET}_`,
  `${LINK}%3Frole%3Dassistant%23secret%3D${SECRET}`,
  `来吧${LINK}?role=assistant#secret=${SECRET}。快来`,
])
  test(`a partner's secret is sent, and is not for the address bar: ${text}`, () => {
    const link = findLink(text);
    assert.deepEqual(admissionBy(link), { room: "KXQTB", role: "assistant", secret: SECRET });
    assert.equal(pathOf(link), "r/KXQTB?role=assistant");
  });

test("a guest's link, or a bare code, asks only for a place in the audience", () => {
  for (const text of [LINK, `${LINK}?role=host`, `${LINK} #secret=${SECRET}`, "kxq-tb", "ＫＸＱＴＢ"])
    assert.equal(JSON.stringify(admissionBy(findLink(text))), '{"room":"KXQTB","role":"audience"}');
});

test("a seat's link keeps its ticket and its name until it is used", () => {
  const seat = { token: `KXQTB.${SECRET}`, name: "Zoë & Cy" };
  const link = findLink(`${LINK}#${new URLSearchParams({ seat: seat.token, name: seat.name })}).`);
  assert.deepEqual(link.seat, seat);
  assert.deepEqual(findLink(`/${pathOf(link)}`), link);
});

test("a stage's link keeps its languages, and nothing that tracks", () => {
  const link = findLink(`${LINK}/STAGE?fbclid=a1&lang=pt-BR&second=ja.`);
  assert.equal(pathOf(link), "r/KXQTB/stage?second=ja&lang=pt-BR");
});

test("a text that names no room, or two, is no link", () => {
  for (const text of ["", "...", "https://party.example/", "See you all there tonight", "KXQTB or KXQTC"])
    assert.equal(findLink(text), null);
});

test("broken percent-encoding does not hide the room", () => {
  assert.equal(findLink(`${LINK}%E0%A4%`).room, "KXQTB");
});
