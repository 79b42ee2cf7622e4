// The owner link is offered at one table: the first that this browser makes and has room to offer it at.
import { forget, load, save } from "./storage";

export function noteTableMade(table: string): void {
  if (!load("localStorage", "ownerLinkShown", false)) save("localStorage", "ownerLinkOffer", table);
}

export const isOfferedAt = (table: string): boolean => load<string>("localStorage", "ownerLinkOffer", "") === table;

export function noteOfferShown(): void {
  save("localStorage", "ownerLinkShown", true);
}

export const withdrawOffer = (): void => forget("localStorage", "ownerLinkOffer");
