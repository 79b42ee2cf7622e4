import * as api from "../lib/api";
import { useLoad, useTitle } from "../lib/hooks";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import { RuleBook } from "./RuleBook";

export function RulesPage({ game, at }: { game: string; at: string }) {
  const { value: site, error } = useLoad(api.site, []);
  const shown = site?.games.find((info) => info.id === game) ?? site?.games[0];
  useTitle(shown ? `${shown.title} rules` : "");
  if (!site || !shown) return <Notice title={error} />;
  return (
    <div class="home">
      <SiteHeader />
      <main class="rules-page">
        <div class="row rules-page__head">
          <h1 class="grow">{shown.title}</h1>
          <nav class="tab-links" aria-label="Rule books">
            {site.games.map((info) => (
              <a key={info.id} href={`#/rules/${info.id}`} aria-current={info === shown ? "page" : undefined}>
                {info.title}
              </a>
            ))}
          </nav>
        </div>
        <RuleBook game={shown.id} at={at} />
      </main>
    </div>
  );
}
