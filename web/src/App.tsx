import { Home } from "./home/Home";
import { SharedPage } from "./home/SharedPage";
import { LazyHomebrew } from "./homebrew/Lazy";
import { TryoutPage } from "./homebrew/TryoutPage";
import { JoinPage } from "./join/JoinPage";
import { LazyLab } from "./lab/LazyLab";
import { useLoad } from "./lib/hooks";
import { mustRestoreFirst, startKeysBackup } from "./lib/keysBackup";
import { route } from "./lib/route";
import { RulesPage } from "./rules/RulesPage";
import { TablePage } from "./table/TablePage";
import { Notice } from "./ui/Notice";
import { Toasts } from "./ui/Toasts";
import { LazyWriter } from "./writer/Lazy";

/** The screen that the address names. A change of key starts that screen afresh. */
function Screen() {
  const [page, id = "", detail = ""] = route.value;
  switch (page) {
    case "t":
      return <TablePage key={`${id}/${detail}`} id={id} />;
    case "try":
      return <TryoutPage key={id} id={id} />;
    case "join":
      return <JoinPage key={id} table={id} invite={detail} />;
    case "play":
      return <SharedPage key={id} link={id} />;
    case "rules":
      return <RulesPage game={id} at={detail} />;
    case "lab":
      return <LazyLab game={id} />;
    case "homebrew":
      return <LazyHomebrew game={id} pack={detail} />;
    case "write":
      return <LazyWriter address={route.value.slice(1)} />;
    default:
      return <Home key={detail} />;
  }
}

export function App() {
  const { value: started, error, retrying } = useLoad(startKeysBackup, []);
  // A server that refuses to give the keys back will not change its mind, so the page goes on without them.
  const mayStillRestore = !started && (retrying || !error);
  if (mustRestoreFirst && mayStillRestore) return <Notice title={error && "Waiting to get in"}>{error}</Notice>;
  return (
    <>
      <Screen />
      <Toasts />
    </>
  );
}
