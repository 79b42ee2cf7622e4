// The menus of standing orders, in a dialog that is open.

const menu = (seat, label) => seat.dialog.getByRole("combobox", { name: label, exact: true });

export const chosenOrder = (seat, label) => menu(seat, label).inputValue();

export async function setOrder(seat, label, value) {
  await menu(seat, label).selectOption(value);
  await seat.session.settle(seat);
}
