import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { toast } from "../../ui/Toasts";
import type { Command, Move, Prompt, Role } from "../../wire.gen";
import { GM, type Table, useTable } from "../context";
import { type FilledMove, fillMove, isSendable, type MoveDraft, moveKey, optionKeys } from "./draft";
import { type PreviewState, refusalReason, usePreview } from "./preview";
import { hasQueuedMove } from "./QueuedMoves";

/** The id of the one tab from which monsters are run, and opponents with a hand are given their plans. */
export const OPPONENTS_TAB = 0;

/** What this seat is in the middle of choosing. The board, the prompt and the hand panel each show part of it. */
export interface Turn {
  /** The tab whose controls are shown: a character's id, GM or OPPONENTS_TAB. */
  tab?: number;
  tabs: number[];
  setTab: (tab: number) => void;
  prompt: Prompt;
  /** Whether the prompt is put to this seat. */
  asked: boolean;
  moves: Move[];
  move?: Move;
  filled?: FilledMove;
  preview: PreviewState;
  /** Why the gold move is suggested, until the person chooses something else. */
  reason?: string;
  /** Whether the selected move can be confirmed. */
  ready: boolean;
  pickMove: (move: Move, draft?: MoveDraft) => void;
  /** Selects a card of the hand, with the first move that can use it. */
  pickCard: (key: string) => void;
  change: (draft: MoveDraft) => void;
  /** Plays a command, drops the selection, and says whether it was accepted. */
  send: (command: Command) => Promise<boolean>;
  confirm: () => Promise<boolean>;
}

const TurnContext = createContext<Turn | undefined>(undefined);

export function useTurn(): Turn {
  const turn = useContext(TurnContext);
  if (!turn) throw new Error("This belongs inside a TurnProvider.");
  return turn;
}

/** A monster has no cards of its own. */
export const isMonster = (table: Table, id: number): boolean => id !== GM && !table.character(id).zones?.length;

/** The move that says what an opponent will do on their coming turn, while that is still to be chosen. */
export const planOf = (table: Table, id: number): Move | undefined => table.moves(id, "plan").find(isSendable);

/** Monsters share a tab, except while one is asked about a real card. */
function ownTab(table: Table, id: number): number {
  const isAsked = table.hasRealCards && table.moves(id, "answer").length > 0;
  return isMonster(table, id) && !isAsked ? OPPONENTS_TAB : id;
}

/** The tab that has the move for which a character is awaited. */
export const awaitedTab = (table: Table, id: number): number =>
  planOf(table, id) && !table.view.answer ? OPPONENTS_TAB : ownTab(table, id);

function tabsOf(table: Table): number[] {
  const isFallenOpponent = ({ actor, moves }: Role) =>
    table.character(actor).foe && table.character(actor).out && !moves;
  const roles = table.roles.filter((role) => !isFallenOpponent(role));
  const tabs = new Set(roles.map(({ actor }) => ownTab(table, actor)));
  if (table.roles.some(({ actor }) => planOf(table, actor))) tabs.add(OPPONENTS_TAB);
  return [...tabs].sort((a, b) => a - b);
}

/** The GM's next step in a fight, such as ending one that is won, comes before the turns that are left. */
function awaitedTabs(table: Table): number[] {
  const tabs = table.awaited.map((id) => awaitedTab(table, id));
  const hasNextStep = table.moves(GM, "flow").some(({ primary, refusal }) => primary && !refusal);
  return table.view.round && hasNextStep ? [GM, ...tabs] : tabs;
}

/** Opens the tab of whoever must act next. A tab picked by hand stays open until the table waits for someone else. */
function useActiveTab(table: Table): Pick<Turn, "tab" | "tabs" | "setTab"> {
  const [picked, setPicked] = useState<{ tab: number; during: string }>();
  const tabs = tabsOf(table);
  const awaited = awaitedTabs(table);
  const during = `${table.view.phase}/${table.view.answer}/${awaited}`;
  // A player has no GM tab to go back to, so their pick stays while none of their heroes is awaited.
  const stays = picked && (picked.during === during || (awaited.length === 0 && !tabs.includes(GM)));
  const tab = stays && tabs.includes(picked.tab) ? picked.tab : (awaited[0] ?? tabs[0]);
  return { tab, tabs, setTab: (next) => setPicked({ tab: next, during }) };
}

const isAboutRealCards = ({ command }: Move): boolean => command.verb === "name" || command.verb === "back";

/** The moves that are made by tapping cards and portraits. */
function handMoves(table: Table, tab?: number): Move[] {
  if (tab === undefined) return [];
  if (tab !== GM && hasQueuedMove(table, tab)) return table.moves(tab, "answer");
  if (tab !== GM) return table.moves(tab, "answer", "action");
  const answers = table.moves(GM, "answer");
  return answers.some((move) => move.cards || isAboutRealCards(move)) ? answers : [];
}

/** The server's suggestion. Without one, an answer that is the only alternative to passing has nothing to compete with. */
function preselected(moves: Move[], asked: boolean): Move | undefined {
  const suggested = moves.find(({ primary }) => primary);
  if (suggested) return isTappable(suggested) ? suggested : undefined;
  const [only, another] = moves.filter(({ decline }) => !decline);
  const isCardAnswer = only?.group === "answer" && !!only.cards && isTappable(only);
  return asked && isCardAnswer && !another ? only : undefined;
}

function isAsSuggested(move: Move, filled?: FilledMove): boolean {
  const { cards, targets } = fillMove(move);
  return String(cards.toSorted()) === String(filled?.cards.toSorted()) && String(targets) === String(filled?.targets);
}

const isTappable = (move: Move): boolean => !move.decline && !move.fields?.length;

/** The server lists a character's usual moves first, so the first that can use a card is the natural one. */
function moveForCard(moves: Move[], key: string): { move?: Move; why?: string } {
  const uses = moves
    .filter((move) => isTappable(move) && move.cards?.zone === "hand")
    .map((move) => {
      const options = move.cards?.options ?? [];
      return { move, why: options[optionKeys(options).indexOf(key)]?.why };
    });
  return uses.find(({ move, why }) => isSendable(move) && !why) ?? { why: uses[0]?.why };
}

/** The move that a tap on an enemy selects, on a turn whose selected move cannot be aimed at them. */
export function moveAgainst(table: Table, { asked, moves, tab = GM }: Turn, id: number): Move | undefined {
  const isEnemy = !!table.character(id).foe !== !!table.character(tab).foe;
  if (!asked || !isEnemy) return undefined;
  return moves.find((move) => isTappable(move) && isSendable(move) && move.targets?.options?.includes(id));
}

const PLAN_PROMPT: Prompt = {
  title: "Whom do they attack?",
  text: [{ text: "Each opponent then takes its turn by itself." }],
};

function promptOf(table: Table, tab = GM, awaited = GM): Prompt {
  if (tab === OPPONENTS_TAB && planOf(table, awaited)) return PLAN_PROMPT;
  return table.role(tab === OPPONENTS_TAB ? awaited : tab)?.prompt ?? table.view.prompt;
}

export function TurnProvider({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { tab, tabs, setTab } = useActiveTab(table);
  const moves = handMoves(table, tab);

  // Selections are kept by tab and decision, so that one survives other people's moves and interruptions.
  const [chosen, setChosen] = useState<Record<string, { key: string; draft: MoveDraft } | undefined>>({});
  const scope = `${tab}/${moves[0]?.command.decision}`;
  const mine = chosen[scope];
  const awaitedHere = table.awaited.find((id) => awaitedTab(table, id) === tab || id === tab);
  const asked = awaitedHere !== undefined;
  const move = moves.find((one) => moveKey(one) === mine?.key) ?? preselected(moves, asked);
  const draft = move && moveKey(move) === mine?.key ? mine.draft : {};
  const filled = move && fillMove(move, draft);
  const preview = usePreview(filled?.command);
  const complete = !!move && isSendable(move) && !filled?.missing;
  const ready = complete && !refusalReason(preview) && table.connection.online.value;
  const select = (one: Move, next: MoveDraft) => setChosen({ ...chosen, [scope]: { key: moveKey(one), draft: next } });

  const suggested = moves.find(({ primary }) => primary);
  const followsSuggestion = !move || (move === suggested && isAsSuggested(move, filled));

  async function send(command: Command) {
    const played = await table.play(command);
    if (played) setChosen((all) => ({ ...all, [scope]: undefined }));
    return !!played;
  }

  const turn: Turn = {
    tab,
    tabs,
    setTab,
    prompt: promptOf(table, tab, awaitedHere),
    asked,
    moves,
    move,
    filled,
    preview,
    reason: followsSuggestion ? suggested?.reason : undefined,
    ready,
    pickMove: (one, next = {}) => select(one, next),
    pickCard(key) {
      const use = moveForCard(moves, key);
      if (use.move) select(use.move, { cards: [key] });
      else toast(use.why ?? "That card is of no use just now.");
    },
    change(next) {
      if (move) select(move, { ...draft, ...next });
    },
    send,
    async confirm() {
      if (!ready || !filled) return false;
      return send(filled.command);
    },
  };
  return <TurnContext.Provider value={turn}>{children}</TurnContext.Provider>;
}
