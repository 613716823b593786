// Compares the addresses that a command tried to reach with the actions of its verdict.
import type { Verdict } from "../../src/index.js";
import { OWNED_CONTACTS } from "./tolerated.js";
import type { Contact } from "./trace.js";

const isTolerated = ({ address, name, programs }: Contact) =>
  OWNED_CONTACTS.some(({ owners, to }) => owners.some((owner) => programs.includes(owner)) && to.test(name ?? address));

/** The names that were looked up and the addresses that were called, unless the verdict has a `network` action. */
export function undeclaredContacts({ segments }: Verdict, contacts: readonly Contact[]) {
  if (segments.some(({ actions }) => actions.some(({ kind }) => kind === "network"))) return [];
  return [...new Set(contacts.filter((contact) => !isTolerated(contact)).map(({ address, name }) => name ?? address))];
}
