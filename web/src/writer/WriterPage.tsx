import { useLoad } from "../lib/hooks";
import { Notice } from "../ui/Notice";
import { AdventureList } from "./AdventureList";
import { openDraft } from "./draft/open";
import { Editor } from "./Editor";
import { PlayPage } from "./PlayPage";
import { WordLists } from "./words";

/**
 * The screens under `#/write`: `GAME` lists your adventures, and `GAME/ID` edits one. After the id, `new/KIND` starts
 * from a blank page, and `play/TABLE` is a table at which it is being tried.
 */
export function WriterPage({ address }: { address: string[] }) {
  const [game = "", id, action, detail = ""] = address;
  if (!id) return <AdventureList game={game} />;
  if (action === "play") return <PlayPage key={detail} table={detail} back={`#/write/${game}/${id}`} />;
  return <EditorLoader key={id} game={game} id={id} blankKind={action === "new" ? detail : undefined} />;
}

function EditorLoader({ game, id, blankKind }: { game: string; id: string; blankKind?: string }) {
  const { value, error } = useLoad(async () => {
    const { draft, saver } = await openDraft(game, id, blankKind);
    const lists = await WordLists.load(saver.key, draft.adventure.value.system);
    return { draft, saver, lists };
  }, []);
  return value ? <Editor {...value} /> : <Notice title={error} />;
}
