/** Someone in the adventure editor, whose clicks are counted. */
export class Writer {
  clicks = 0;

  constructor({ page }) {
    this.page = page;
    this.form = page.locator(".writer__form");
    this.map = page.getByRole("toolbar", { name: "Map of scenes" });
  }

  async click(target) {
    this.clicks++;
    await target.click();
  }

  press(name, within = this.page) {
    return this.click(within.getByRole("button", { name, exact: true }));
  }

  field(label, within = this.form) {
    return within.getByLabel(label, { exact: true });
  }

  /** A field that does not have the focus costs a click. */
  async type(label, text, within) {
    const field = this.field(label, within);
    const hasFocus = await field.evaluate((element) => element === document.activeElement);
    if (!hasFocus) this.clicks++;
    await field.fill(text);
  }

  /** Opens a field's list, and picks from it. */
  async pick(label, option, within) {
    await this.click(this.field(label, within));
    await this.click(this.page.getByRole("listbox").getByRole("option", { name: option }).first());
  }

  row(name) {
    return this.form.getByRole("group", { name, exact: true });
  }

  box(title) {
    return this.map.getByRole("button").filter({ has: this.page.getByText(title, { exact: true }) });
  }

  open(title) {
    return this.click(this.box(title));
  }

  async startBlank() {
    await this.click(this.page.getByRole("link", { name: "Write an adventure" }));
    await this.press("Write a new adventure");
  }

  saved() {
    return this.page.getByText("Saved", { exact: true }).waitFor();
  }

  /** The adventure and its faults, once the server has what the page shows. */
  async stored() {
    await this.saved();
    const id = this.page.url().split("#")[1].split("/")[3];
    return this.ask("adventures/get", { id });
  }

  /** Posts to the server as this browser's owner. */
  ask(route, request) {
    return this.page.evaluate(
      async ([route, request]) => {
        const [owner] = JSON.parse(localStorage.getItem("deckhand.owners"));
        const body = JSON.stringify({ owner, ...request });
        const headers = { "Content-Type": "application/json" };
        return (await fetch(`api/${route}`, { method: "POST", headers, body })).json();
      },
      [route, request],
    );
  }
}
