// Reads include/gridlet.h, as cbindgen writes it, and describes it in TypeScript for wasm32.

/** The scalar that holds each C type. Any pointer, array parameter or callback is a u32. */
const SCALARS = {
  uint8_t: "u8",
  uint16_t: "u16",
  uint32_t: "u32",
  uint64_t: "u64",
  size_t: "u32",
  int: "i32",
  gridlet_status: "i32",
};

/** The constants, structs and functions of a header's text. */
export function parseHeader(text) {
  const code = text.replace(/\/\/.*/g, "");
  const constants = [...code.matchAll(/^#define GRIDLET_(\w+) (-?\d+|".*")$/gm)];
  const structs = new Map();
  for (const [, name, body] of code.matchAll(/typedef struct (\w+) \{([^}]*)\}/g)) {
    structs.set(name, layOut(body, structs));
  }
  const functions = [...code.matchAll(/^(\w[\w *]*?)(gridlet_\w+)\(([^)]*)\);/gm)];
  return {
    constants: new Map(constants.map(([, name, value]) => [name, value])),
    structs,
    functions: new Map(functions.map(([, result, name, list]) => [name, signature(result, list)])),
  };
}

/** Gives each field its offset. In wasm32 every scalar is aligned to its size. */
function layOut(body, structs) {
  const struct = { size: 0, alignment: 1, fields: [] };
  const alignUp = (alignment) => Math.ceil(struct.size / alignment) * alignment;
  for (const declaration of body.split(";").filter((text) => text.trim())) {
    const [, cType, name, length] = declaration.trim().match(/^(.*[ *])(\w+)(?:\[(\d+)\])?$/);
    const type = cType.match(/^struct (\w+) $/)?.[1] ?? scalar(cType);
    const bytes = Number(type.slice(1)) / 8;
    const { size, alignment } = structs.get(type) ?? { size: bytes, alignment: bytes };
    const offset = alignUp(alignment);
    struct.fields.push({ name, type, offset, length: length && Number(length) });
    struct.size = offset + size * Number(length ?? 1);
    struct.alignment = Math.max(struct.alignment, alignment);
  }
  return { ...struct, size: alignUp(struct.alignment) };
}

function scalar(cType) {
  const type = /[*[]|_callback/.test(cType) ? "u32" : SCALARS[cType.trim().split(" ")[0]];
  if (!type) throw new Error(`gridlet.h has a type that is new to this script: ${cType}`);
  return type;
}

function signature(result, list) {
  const parameters = list === "void" ? [] : list.split(",");
  const typed = parameters.map(
    (text) => `${text.match(/(\w+)(\[\d+\])?$/)[1]}: ${jsType(scalar(text))}`,
  );
  return `(${typed.join(", ")}): ${jsType(scalar(result))}`;
}

function jsType(type) {
  return type === "u64" ? "bigint" : type.startsWith("gridlet_") ? type : "number";
}

function structSource(name, { size, fields }) {
  const visible = fields.filter((field) => !["opaque", "reserved"].includes(field.name));
  const types = visible.map((it) => `${it.name}: ${jsType(it.type)}${it.length ? "[]" : ""}`);
  const places = visible.map(({ name, type, offset, length }) => {
    const kind = type.startsWith("gridlet_") ? type : `"${type}"`;
    return `${name}: [${[offset, kind, length].filter((part) => part !== undefined).join(", ")}]`;
  });
  return `export type ${name} = { ${types.join("; ")} };
export const ${name}: Struct<${name}> = { size: ${size}, fields: { ${places.join(", ")} } };`;
}

/** A module with all the constants and structs, and the types of the functions that are `used`. */
export function abiSource({ constants, structs, functions }, used) {
  const signatures = [...functions].filter(([name]) => used.has(name));
  return `// Generated from include/gridlet.h by scripts/generate.js. Do not edit.
import type { Struct } from "../wasm/struct.js";

export const C = {
${[...constants].map(([name, value]) => `  ${name}: ${value},`).join("\n")}
} as const;

${[...structs].map(([name, struct]) => structSource(name, struct)).join("\n")}

export interface Exports {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
${signatures.map(([name, type]) => `  ${name}${type};`).join("\n")}
}
`;
}
