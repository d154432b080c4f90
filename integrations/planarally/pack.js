// Usage: node pack.js FILE. Packs the mod into the zip that PlanarAlly takes.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";

const { outputFiles } = buildSync({
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  external: ["vue"], // PlanarAlly's menus react only to its own copy.
  write: false,
});

const files = {
  "mod.toml": readFileSync("mod.toml"),
  "index.css": readFileSync("src/index.css"),
  "index.js": Buffer.concat(outputFiles.map(({ contents }) => contents)),
};
// PlanarAlly knows a mod by its hash, so the same source must give the same bytes.
writeFileSync(process.argv[2] ?? "clinch.pam", zipSync(files, { mtime: "2000-01-01T00:00" }));
