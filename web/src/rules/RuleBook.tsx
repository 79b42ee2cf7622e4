import { useEffect, useRef } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad } from "../lib/hooks";
import { Pill } from "../ui/Button";
import { Toolbar } from "../ui/Toolbar";

/** A game's rule book, opened at a rule or section. */
export function RuleBook({ game, at }: { game: string; at?: string }) {
  const { value: book, error } = useLoad(() => api.book(game), [game]);
  const text = useRef<HTMLElement>(null);

  useEffect(() => {
    const page = text.current;
    if (!book || !page) return;
    // A wide table scrolls, which the keyboard must be able to do too.
    for (const table of page.querySelectorAll("table")) table.tabIndex = 0;
    if (at) scrollToHeading(page, at);
    // The address's fragment is used by the router, so links within the book are handled here.
    function follow(event: MouseEvent) {
      const href = (event.target as Element).closest("a")?.getAttribute("href");
      if (!href?.startsWith("#")) return;
      event.preventDefault();
      scrollToHeading(page, href.slice(1));
    }
    page.addEventListener("click", follow);
    return () => page.removeEventListener("click", follow);
  }, [book, at]);

  if (!book) return <p class="muted">{error ?? "Opening the book…"}</p>;
  return (
    <>
      <Toolbar label="Contents" class="pills">
        {book.sections.map(({ id, title }) => (
          <Pill key={id} onClick={() => scrollToHeading(text.current, id)}>
            {title}
          </Pill>
        ))}
      </Toolbar>
      {/* The book is built into the program, and holds no text of any user. */}
      <article ref={text} class="book" dangerouslySetInnerHTML={{ __html: book.html }} />
    </>
  );
}

function scrollToHeading(page: HTMLElement | null, id: string): void {
  const heading = page?.querySelector<HTMLElement>(`#${CSS.escape(id)}`);
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}
