import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Move, Prompt } from "../../wire.gen";
import { GM, type Table, useTable } from "../context";
import { type FilledMove, fillMove, isSendable, type MoveDraft, moveKey } from "./draft";
import { type PreviewState, refusalReason, usePreview } from "./preview";

/** The id of the one tab from which all the characters without a hand are run. */
export const MONSTERS_TAB = 0;

/** What this seat is in the middle of choosing. The board, the prompt and the hand panel each show part of it. */
export interface Turn {
  /** The tab whose controls are shown: a character's id, GM or MONSTERS_TAB. */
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
  /** Whether the selected move can be confirmed. */
  ready: boolean;
  pickMove: (move: Move) => void;
  change: (draft: MoveDraft) => void;
  confirm: () => void;
}

const TurnContext = createContext<Turn | undefined>(undefined);

export function useTurn(): Turn {
  const turn = useContext(TurnContext);
  if (!turn) throw new Error("This belongs inside a TurnProvider.");
  return turn;
}

export const tabOf = (table: Table, id: number): number =>
  id === GM || table.character(id).zones?.length ? id : MONSTERS_TAB;

/** Opens the tab of whoever must act next. A tab picked by hand stays open until the table waits for someone else. */
function useActiveTab(table: Table): Pick<Turn, "tab" | "tabs" | "setTab"> {
  const [picked, setPicked] = useState<{ tab: number; during: string }>();
  const tabs = [...new Set(table.roles.map(({ actor }) => tabOf(table, actor)))].sort((a, b) => a - b);
  const awaited = table.awaited.map((id) => tabOf(table, id));
  const during = `${table.view.phase}/${table.view.answer}/${awaited}`;
  // A player has no GM tab to go back to, so their pick stays while none of their heroes is awaited.
  const stays = picked && (picked.during === during || (awaited.length === 0 && !tabs.includes(GM)));
  const tab = stays && tabs.includes(picked.tab) ? picked.tab : (awaited[0] ?? tabs[0]);
  return { tab, tabs, setTab: (next) => setPicked({ tab: next, during }) };
}

/** The moves that are made by tapping cards and portraits. */
function handMoves(table: Table, tab?: number): Move[] {
  if (tab === undefined) return [];
  if (tab !== GM) return table.moves(tab, "answer", "action");
  const answers = table.moves(GM, "answer");
  return answers.some((move) => move.cards) ? answers : [];
}

export function TurnProvider({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { tab, tabs, setTab } = useActiveTab(table);
  const moves = handMoves(table, tab);

  // Selections are kept by tab and decision, so that one survives other people's moves and interruptions.
  const [chosen, setChosen] = useState<Record<string, { key: string; draft: MoveDraft } | undefined>>({});
  const scope = `${tab}/${moves[0]?.command.decision}`;
  const mine = chosen[scope];
  const tappable = moves.filter((one) => !one.decline && !one.fields?.length);
  const asked = tab !== undefined && table.awaited.some((id) => tabOf(table, id) === tab);
  // If no move is primary, this preselects a reaction, so that its odds show, or else an impossible card move, so that
  // its reason shows.
  const move =
    tappable.find((one) => moveKey(one) === mine?.key) ??
    tappable.find((one) => one.primary) ??
    tappable.find((one) => asked && (one.group === "answer" || (one.cards && !isSendable(one))));
  const draft = move && moveKey(move) === mine?.key ? mine.draft : {};
  const filled = move && fillMove(move, draft);
  const preview = usePreview(filled?.command);
  const complete = !!move && isSendable(move) && !filled?.missing;
  const ready = complete && !refusalReason(preview) && table.connection.online.value;
  const select = (one: Move, next: MoveDraft) => setChosen({ ...chosen, [scope]: { key: moveKey(one), draft: next } });

  const promptedActor = tab === MONSTERS_TAB ? table.awaited.find((id) => tabOf(table, id) === MONSTERS_TAB) : tab;
  const turn: Turn = {
    tab,
    tabs,
    setTab,
    prompt: table.role(promptedActor ?? GM)?.prompt ?? table.view.prompt,
    asked,
    moves,
    move,
    filled,
    preview,
    ready,
    pickMove: (one) => select(one, {}),
    change(next) {
      if (move) select(move, { ...draft, ...next });
    },
    async confirm() {
      if (!ready || !filled) return;
      const played = await table.play(filled.command);
      if (played) setChosen((all) => ({ ...all, [scope]: undefined }));
    },
  };
  return <TurnContext.Provider value={turn}>{children}</TurnContext.Provider>;
}
