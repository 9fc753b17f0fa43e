// Takes the WebAssembly module out of the JavaScript that mcl-wasm wraps it in. Usage: node extract.mjs OUTPUT
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const expected = "99e25601f2eed784d994aa5c8c1733989350255f78bbbd18571e8df8b65b8f60";
const output = process.argv[2];

const wrapper = readFileSync(new URL("node_modules/mcl-wasm/dist/mcl_c.js", import.meta.url), "utf8");
const wasm = Buffer.from(wrapper.match(/AGFzbQ[A-Za-z0-9+/=]+/)?.[0] ?? "", "base64");
const actual = createHash("sha256").update(wasm).digest("hex");
if (actual !== expected) {
  console.error(`The module in mcl-wasm has SHA-256 ${actual}, not ${expected}.`);
  process.exit(1);
}

// Renamed into place, so that an interrupted build leaves no half module to embed.
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.${process.pid}`, wasm);
renameSync(`${output}.${process.pid}`, output);
