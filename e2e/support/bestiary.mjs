// A Four Suits table whose owner has a very large pack, made without a page.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";

const PROSE = "It has been seen in the hills above the ford, and nobody cares to see it again. ".repeat(3);

async function post(server, route, body) {
  const response = await fetch(`${server.url}api/${route}`, { method: "POST", body: JSON.stringify(body) });
  const answer = await response.json();
  assert.ifError(answer.error);
  return answer;
}

function largePack({ monsters = 0, classes = 0, others = 0 }) {
  const list = (length, entry) => Array.from({ length }, (_, i) => entry(i + 1));
  return {
    system: "suits",
    name: "Large",
    monsters: list(monsters, (n) => ({
      name: `Beast ${n} of the Fen`,
      toughness: 9,
      hits: 2,
      text: PROSE,
      notes: PROSE,
    })),
    classes: list(classes, (n) => ({
      name: `Guild ${n}`,
      trump: "clubs",
      abilities: ["melee"],
      specials: ["tactics"],
    })),
    items: list(others, (n) => ({ name: `Relic ${n}` })),
    spells: list(others, (n) => ({ name: `Charm ${n}`, difficulty: 8 })),
  };
}

/** Gives the owner's key, the host's pass, and the fragment of the address of that seat. */
export async function makeTable(server, { mode, ...sizes } = {}) {
  const owner = randomBytes(16).toString("hex");
  if (Object.keys(sizes).length > 0) {
    const file = Buffer.from(JSON.stringify(largePack(sizes))).toString("base64");
    await post(server, "packs/load", { owner, id: "large", name: "large.yaml", file });
  }
  const { table, secret } = await post(server, "tables", { owner, game: "suits", mode, flow: "auto" });
  return { owner, table, secret, seat: `#/seat/${table}/${secret}` };
}

/** The fragment of a table's invite. Only a socket can ask for that, so it borrows a browser's. */
export async function inviteTo({ table, secret }, server, browser) {
  const page = await browser.newPage();
  await page.goto(`${server.url}healthz`);
  const link = await page.evaluate(
    ([address, hello]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(address);
        socket.onopen = () => {
          socket.send(JSON.stringify(hello));
          socket.send(JSON.stringify({ type: "invite", id: "invite" }));
        };
        socket.onmessage = ({ data }) => {
          const { reply } = JSON.parse(data);
          if (reply) resolve(reply.link);
        };
      }),
    [`${server.url.replace("http", "ws")}api/tables/${table}/socket`, { type: "hello", secret }],
  );
  await page.close();
  return new URL(link.url).hash;
}
