import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { pickHero, withSession } from "./support/session.mjs";

const NAME = "The <b>Toll</b>: “pay”";
const FILE = `
system: suits
name: "${NAME}"
author: The innkeeper
about: One bridge, one ogre, and very little money.
length: 5 minutes
counters: [{name: Gold, start: 3}]
scenes:
  - {id: bridge, title: The bridge, text: "You have {Gold} coins.", choices: [{text: Pay, to: across}]}
  - {id: across, title: Across, change: {Gold: -2}, text: "You have {Gold} left.", ending: won}
`;

test(
  "a loaded adventure is under Play solo, and a stranger plays it by its link until that is withdrawn",
  withSession(async (session) => {
    const owner = "the author's own long key";
    const post = async (route, body) => {
      const request = { method: "POST", body: JSON.stringify({ owner, id: "toll", ...body }) };
      const response = await fetch(new URL(`api/${route}`, session.server.url), request);
      return response.json();
    };
    await post("packs/load", { name: "toll.yaml", file: Buffer.from(FILE).toString("base64") });
    const author = await session.open("Author", PHONE);
    await author.page.evaluate((key) => localStorage.setItem("deckhand.owners", JSON.stringify([key])), owner);
    await author.page.reload();
    await author.press("Play solo");
    await author.tap(author.dialog.getByRole("button", { name: NAME }));
    await author.seated();
    await session.leave(author);

    const { link } = await post("adventures/share", { on: true });
    const address = new URL(`#/play/${link}`, session.server.url).href;
    const stranger = await session.open("Stranger", PHONE, address);
    await stranger.sees(NAME);
    await stranger.press("Play");
    await stranger.seated();
    await pickHero(stranger.dialog, "Wren", "Warrior");
    await stranger.choose("Deal me in");
    await stranger.press("Set out alone");
    await stranger.sees("You have 3 coins.");
    await stranger.press("Pay");
    await stranger.sees("You have 1 left.");
    await stranger.sees("Gold 1", stranger.page.getByRole("list", { name: "Counters" }));

    await post("adventures/share", { on: false });
    await stranger.page.goto(address);
    await stranger.sees("This link does not open");
  }),
);
