// A link is `#GAME?FIELD=VALUE&…&v=1`. Browsers never send that part to a server. The version comes
// last, so that a link which was cut short cannot pass for another puzzle.

import { checkVersion, type Fields, VERSION } from "./format.ts";

export function writeLink(name: string, fields: Fields): string {
  const url = new URL(location.href);
  url.hash = `${name}?${new URLSearchParams({ ...fields, v: String(VERSION) })}`;
  return url.href;
}

export function splitLink(hash: string): { name: string; query: string } {
  const [name = "", ...rest] = hash.slice(1).split("?");
  return { name, query: rest.join("?") };
}

export function readQuery(query: string): Fields {
  const { v, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (!v) throw new Error("its end is missing, so it may have been cut short");
  checkVersion(Number(v));
  return fields;
}
