import { useLoad } from "../lib/hooks";
import { Notice } from "../ui/Notice";

/** Most visitors never write an adventure, so the editor's code is fetched only when they do. */
export function LazyWriter({ address }: { address: string[] }) {
  const { value, error } = useLoad(() => import("./WriterPage"), []);
  if (value) return <value.WriterPage address={address} />;
  return <Notice title={error && "The editor did not load. Reload the page."} />;
}
