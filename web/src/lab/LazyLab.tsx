import { useLoad } from "../lib/hooks";
import { Notice } from "../ui/Notice";

/** Most visitors never open the lab, so its code is fetched only when they do. */
export function LazyLab({ game }: { game: string }) {
  const { value: lab, error } = useLoad(() => import("./LabPage"), []);
  return lab ? <lab.LabPage game={game} /> : <Notice title={error && "The lab did not load. Reload the page."} />;
}
