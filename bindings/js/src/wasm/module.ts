// The one instance of the WebAssembly module, and the names of its constants.
import { mustBe } from "../arguments.js";
import { C, type Exports } from "../generated/abi.js";
import { ALPHABET, BINARY } from "../generated/binary.js";

function instantiate(): Exports {
  const byteOf: number[] = [];
  for (let byte = 0; byte < ALPHABET.length; byte++) byteOf[ALPHABET.charCodeAt(byte)] = byte;
  const bytes = new Uint8Array(BINARY.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = byteOf[BINARY.charCodeAt(at)] as number;
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Exports;
}

export const wasm: Exports = instantiate();

/** Passes a status on. Arguments are checked before any call, so an error is the package's fault. */
export function checked(status: number): number {
  if (status >= 0) return status;
  throw new Error(`gridlet has a bug: its core answered ${constants("ERROR_").nameOf(status)}`);
}

type Kebab<Name extends string> = Name extends `${infer Head}_${infer Tail}`
  ? `${Lowercase<Head>}-${Kebab<Tail>}`
  : Lowercase<Name>;

type Names<Prefix extends string, Key = keyof typeof C> = Key extends `${Prefix}${infer Name}`
  ? Kebab<Name>
  : never;

/** A family of C constants, by the names that callers use. */
export class Constants<Name extends string> {
  readonly #numbers: Map<unknown, number>;
  readonly #names: Map<number, Name>;

  constructor(entries: [Name, number][]) {
    this.#numbers = new Map(entries);
    this.#names = new Map(entries.map(([name, number]) => [number, name]));
  }

  nameOf(number: number): Name {
    return this.#names.get(number) as Name;
  }

  /** `what` is the argument that held the name, for the error. */
  numberOf(what: string, name: unknown): number {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    throw mustBe(what, `one of ${[...this.#numbers.keys()].join(", ")}`, name);
  }

  /** The names whose numbers pass a test. */
  filter(isWanted: (number: number) => boolean): Name[] {
    return [...this.#names].filter(([number]) => isWanted(number)).map(([, name]) => name);
  }
}

/** The header's constants with a prefix: with `VARIANT_RULE_`, `ANTI_KING` is `anti-king`. */
export function constants<Prefix extends string>(prefix: Prefix): Constants<Names<Prefix>> {
  const family = Object.entries(C).filter(([key]) => key.startsWith(prefix));
  const kebab = (key: string) => key.slice(prefix.length).toLowerCase().replaceAll("_", "-");
  return new Constants(family.map(([key, n]) => [kebab(key) as Names<Prefix>, n as number]));
}
