import { MAX_PHRASE, type Results } from "../lib/search";
import { formatCount } from "../lib/words";
import { Button } from "./Button";

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

/** Searches a long list as it is typed in. Enter does not submit the form that it stands in. */
export function SearchField({ label, placeholder = label, value, onChange }: SearchFieldProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") event.preventDefault();
  }
  return (
    <input
      class="field"
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={MAX_PHRASE}
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

/** Goes under the results of a search. It offers the next page, or says why there is nothing to show. */
export function MoreResults({ results }: { results: Results<unknown> }) {
  const { items, total = 0, more, settled, error, loadMore } = results;
  if (error) return <p class="small harm">{error}</p>;
  if (settled && items.length === 0) return <p class="small muted">Nothing here matches.</p>;
  if (!more) return null;
  return (
    <Button size="s" onClick={loadMore}>
      Show more of the other {formatCount(total - items.length)}
    </Button>
  );
}
