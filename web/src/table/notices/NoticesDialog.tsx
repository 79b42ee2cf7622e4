import { Bell } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad, useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import type { Ask } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { askPermission, browserRef, subscribe, whyNoPush } from "./push";

/** Where this seat is told of its move, and for the host where the group is. */
export function NoticesDialog({ title }: { title: string }) {
  const table = useTable();
  const { webhook, group, lost } = table.room.notices ?? {};
  return (
    <TableDialog title={title}>
      <p class="small muted">If you are away, you are told once a turn, and once more before a deadline.</p>
      {lost && <p class="small harm">{lost}</p>}
      <Section title="On this device">
        <Browsers />
      </Section>
      <Section title="In Discord, Slack or ntfy">
        <Webhook label="Your webhook" service={webhook} />
      </Section>
      {table.seat.host && (
        <Section title="In the group’s channel">
          <p class="small muted">One message names everyone whose move it is, and pings nobody.</p>
          <Webhook label="The group’s webhook" service={group} group />
        </Section>
      )}
    </TableDialog>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="notice-target" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function Browsers() {
  const table = useTable();
  const run = useTask();
  const browsers = table.room.notices?.browsers ?? [];
  const [tries, setTries] = useState(0);
  const own = useLoad(browserRef, [String(browsers), tries]).value;
  const others = browsers.filter((ref) => ref !== own);
  const isOn = others.length < browsers.length;
  const obstacle = whyNoPush();
  async function turnOn() {
    await askPermission();
    const key = (await table.act({ type: "push-key" }))?.pushKey;
    if (key) await table.act({ type: "notify", push: await subscribe(key) });
  }
  async function removeOthers() {
    for (const ref of others) await table.act({ type: "notify", ref });
  }
  return (
    <>
      {isOn && <InUse target={{ ref: own }}>Notifications are on.</InUse>}
      {obstacle && <p class="small">{obstacle}</p>}
      {!isOn && !obstacle && (
        <Button primary icon={Bell} onClick={() => run(turnOn).then(() => setTries(tries + 1))}>
          Turn on notifications
        </Button>
      )}
      {others.length > 0 && (
        <div class="row">
          <p class="grow small">
            {others.length === 1 ? "Another device is told." : `${others.length} other devices are told.`}
          </p>
          <Button size="s" onClick={() => run(removeOthers)}>
            Turn off there
          </Button>
        </div>
      )}
    </>
  );
}

/** A target that is set, with the buttons that test and remove it. */
function InUse({ target, children }: { target: Pick<Ask, "ref" | "group">; children: ComponentChildren }) {
  const table = useTable();
  async function test() {
    const reply = await table.act({ type: "notify-test", ...target });
    if (reply) toast("A test is on its way.");
  }
  return (
    <div class="row notice-target__in-use">
      <b class="grow">{children}</b>
      <div class="row">
        <Button size="s" onClick={test}>
          Send a test
        </Button>
        <Button size="s" onClick={() => table.act({ type: "notify", ...target })}>
          Turn off
        </Button>
      </div>
    </div>
  );
}

function Webhook({ label, service, group }: { label: string; service?: string; group?: boolean }) {
  const table = useTable();
  const [url, setUrl] = useState("");
  const [refusal, setRefusal] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    if (!url.trim()) return;
    // The refusal lists what is allowed, which is too much to read in a toast.
    const reply = await table.connection.ask({ type: "notify", url, group });
    setRefusal(reply.refusal?.reason ?? "");
    if (!reply.refusal) setUrl("");
  }
  if (service) return <InUse target={{ group }}>On, in {service}.</InUse>;
  return (
    <>
      <form class="row" onSubmit={submit}>
        <input
          class="field"
          inputMode="url"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          aria-label={label}
          placeholder="Paste a webhook"
          value={url}
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
        <Button disabled={!url.trim()}>Save</Button>
      </form>
      {refusal && (
        <p class="small harm" role="alert">
          {refusal}
        </p>
      )}
      <WhereToGetOne />
    </>
  );
}

function WhereToGetOne() {
  return (
    <details class="small">
      <summary>Where do I get one?</summary>
      <p>
        <b>Discord:</b> in a channel’s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL.
      </p>
      <p>
        <b>Slack:</b> make an app at api.slack.com/apps, turn on Incoming Webhooks, and add one to a channel.
      </p>
      <p>
        <b>ntfy:</b> in its app, subscribe to a topic that nobody could guess, and type ntfy.sh/that-topic here.
      </p>
    </details>
  );
}
