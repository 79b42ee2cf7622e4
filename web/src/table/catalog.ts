// A table's opponents and classes, and the choices in its sheets, as the server finds them.
import { TemporaryError } from "../lib/api";
import { useLoad } from "../lib/hooks";
import { type Finder, type Found, findStart, foundIn } from "../lib/search";
import type { Ask, Choice, Foe, Reply } from "../wire.gen";
import type { Connection } from "./connection";
import type { Table } from "./context";

export async function askForList(connection: Connection, ask: Ask): Promise<Reply> {
  const reply = await connection.ask(ask);
  if (reply.refusal) throw new TemporaryError(reply.refusal.reason);
  return reply;
}

/** Changes whenever a seat's catalogue may have. */
export function catalogVersion({ room, seat }: Table): string {
  return JSON.stringify([room.packs?.map(({ stamp }) => stamp), room.options, seat.host, seat.gm]);
}

export function foeFinder(connection: Connection): Finder<Foe> {
  return async (search) => {
    const reply = await askForList(connection, { type: "catalog", kind: "foe", ...search });
    return foundIn(reply, reply.catalog?.foes);
  };
}

export function choiceFinder(connection: Connection, ref: string): Finder<Choice> {
  return async (search) => {
    const reply = await askForList(connection, { type: "choices", ref, ...search });
    return foundIn(reply, reply.choices);
  };
}

const firstFoes = new WeakMap<Connection, { version: string; foes: Found<Foe> }>();

/** The table's opponents, or the first page if there are many. They are kept for the next form that is opened. */
export function useFirstFoes(table: Table): Found<Foe> | undefined {
  const { connection } = table;
  const version = catalogVersion(table);
  function kept() {
    const last = firstFoes.get(connection);
    return last?.version === version ? last.foes : undefined;
  }
  async function load() {
    const foes = kept() ?? (await findStart(foeFinder(connection)));
    firstFoes.set(connection, { version, foes });
  }
  useLoad(load, [connection, version]);
  return kept();
}
