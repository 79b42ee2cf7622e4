import { useLoad } from "../lib/hooks";
import { Dialog } from "../ui/Dialog";
import { ART_PREFIX } from "./address";
import { loadPlaces, Picture } from "./Picture";

/** Offers the built-in pictures. */
export function PlacesDialog({ onPick, onClose }: { onPick: (name: string) => void; onClose: () => void }) {
  const { value, error } = useLoad(loadPlaces, []);
  return (
    <Dialog title="Drawn places" shape="wide" onClose={onClose}>
      {error}
      <div class="places">
        {Object.entries(value?.PLACES ?? {}).map(([name, { title }]) => (
          <button type="button" key={name} onClick={() => onPick(ART_PREFIX + name)}>
            <Picture name={ART_PREFIX + name} />
            {title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
