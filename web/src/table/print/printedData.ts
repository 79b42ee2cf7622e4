// Fetching what is printed. The server sends each seat only what it may read.
import type { Ask, CharacterView, Command, EngineSection, Page, Reply, Trait } from "../../wire.gen";
import type { Connection } from "../connection";

/** A character, or an opponent who is yet to appear, with the words of their sheet. */
export interface Described {
  name: string;
  sections: EngineSection[];
}

export interface PrintedScene {
  page: Page;
  foes: { command: Command; described: Described }[];
}

/** The server takes 40 asks a second, after a first burst. */
const BURST = 100;
const PAUSE_MS = 30;
const RETRIES = 3;
const RETRY_MS = 700;

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Asks for one thing after another, no faster than the server allows, until it is stopped. */
export class Fetcher {
  private asked = 0;
  private stopped = false;
  private readonly foes = new Map<string, Described>();

  constructor(private readonly connection: Connection) {}

  stop(): void {
    this.stopped = true;
  }

  private async ask(ask: Ask, retries = RETRIES): Promise<Reply> {
    if (this.stopped) throw new Error("Printing was stopped.");
    this.asked++;
    if (this.asked > BURST) await wait(PAUSE_MS);
    const reply = await this.connection.ask(ask);
    if (!reply.refusal || retries === 0) return reply;
    await wait(RETRY_MS);
    return this.ask(ask, retries - 1);
  }

  private async insist(ask: Ask): Promise<Reply> {
    const reply = await this.ask(ask);
    if (reply.refusal) throw new Error(reply.refusal.reason);
    return reply;
  }

  async sheets(characters: CharacterView[]): Promise<Described[]> {
    const described: Described[] = [];
    for (const { id, name } of characters) {
      const { sheet } = await this.insist({ type: "sheet", character: id, brief: true });
      described.push({ name, sections: sheet?.sections ?? [] });
    }
    return described;
  }

  /** The titles of all the binder's pages of one kind, which the server lists a few at a time. */
  async list(query: Pick<Ask, "kind" | "of">): Promise<Page[]> {
    const pages: Page[] = [];
    for (let more = true; more; ) {
      const reply = await this.insist({ type: "pages", brief: true, skip: pages.length, ...query });
      pages.push(...(reply.pages ?? []));
      more = !!reply.more;
    }
    return pages;
  }

  async scenes(of: string): Promise<PrintedScene[]> {
    const scenes: PrintedScene[] = [];
    for (const { id } of await this.list({ kind: "scene", of })) {
      const [page] = (await this.insist({ type: "pages", ref: id })).pages ?? [];
      if (!page) continue;
      const foes: PrintedScene["foes"] = [];
      for (const command of [...(page.guide?.foes ?? []), ...(page.foes ?? [])]) {
        foes.push({ command, described: await this.foe(command) });
      }
      scenes.push({ page, foes });
    }
    return scenes;
  }

  /** An opponent that cannot be added any more is printed with the reason, so that the rest still prints. */
  private async foe(command: Command): Promise<Described> {
    const key = JSON.stringify([command.name, { ...command.args, count: undefined }]);
    const known = this.foes.get(key);
    if (known) return known;
    const { sheet, refusal } = await this.ask({ type: "foe-sheet", command });
    const missing = refusal && [{ title: "", traits: [{ name: "No numbers", text: refusal.reason }] }];
    const described = { name: command.name ?? "", sections: missing ?? sheet?.sections ?? [] };
    this.foes.set(key, described);
    return described;
  }
}

export const traitsOf = ({ sections }: Described): Trait[] => sections.flatMap(({ traits }) => traits ?? []);

/** Opponents who differ only in their numbers, as Goblin 1 and Goblin 2 do, become one. */
export function withoutRepeats(opponents: Described[]): Described[] {
  const unlike = new Map<string, Described>();
  for (const opponent of opponents) {
    const name = opponent.name.replace(/ \d+$/, "");
    const words = traitsOf(opponent).map((trait) => (isNumber(trait) ? trait.name : trait.text));
    const key = JSON.stringify([name, words]);
    const earlier = unlike.get(key);
    unlike.set(key, earlier ? { ...earlier, name } : opponent);
  }
  return [...unlike.values()];
}

/** Whether a trait is one of a character's numbers, such as "Toughness 6", whose text only explains the rule. */
export const isNumber = ({ name, rule, card }: Trait): boolean => !!rule && !card && /\d/.test(name);

export const numbersOf = (described: Described): string =>
  traitsOf(described)
    .filter(isNumber)
    .map(({ name }) => name)
    .join(" · ");
