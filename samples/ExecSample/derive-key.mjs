// A program to measure with `cryptobench exec -- node derive-key.mjs [KEYS]`.
// exec sees only the exit code, so the program checks its own answer.
import { scryptSync } from "node:crypto";

// RFC 7914, section 12, the third vector: its first 32 bytes.
const expected = "7023bdcb3afd7348461c06cd81fd38ebfda8fbba904f8e3ea9b543f6545da1f2";
const keys = Number(process.argv[2] ?? 5);

for (let done = 0; done < keys; done++) {
  const key = scryptSync("pleaseletmein", "SodiumChloride", 32, { N: 16384, r: 8, p: 1 });
  if (key.toString("hex") !== expected) {
    console.error("scrypt gave a wrong key");
    process.exit(1);
  }
}
