import type { ClassSource } from "../../join/HeroPicker";
import { foundIn } from "../../lib/search";
import { askForList, catalogVersion } from "../catalog";
import type { Table } from "../context";

/** The classes that a new hero can have under the table's options, with the traits that they have there. */
export function offeredClasses(table: Table): ClassSource {
  return {
    version: catalogVersion(table),
    async find(search) {
      const reply = await askForList(table.connection, { type: "catalog", kind: "class", ...search });
      return foundIn(reply, reply.catalog?.classes);
    },
  };
}
