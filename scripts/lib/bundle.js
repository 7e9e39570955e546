// Puts the page and the compiled engine together: node scripts/lib/bundle.js GLUE-FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices } from "./licences.js";

const WEB = "crates/playground/web";
const glue = process.argv[2];

/** @param {string} entry */
const bundle = (entry) =>
  buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".woff2": "dataurl" },
  }).outputFiles[0].text;

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {string} content */
const hash = (content) => `'sha256-${createHash("sha256").update(content).digest("base64")}'`;

const script = bundle("crates/wasm/web/main.js");
const style = bundle(`${WEB}/style.css`);
const licences = notices("recrea-wasm", "wasm32-unknown-unknown");
const parts = {
  "worker.js": `${text(`${glue}/engine.js`)}\n${text("crates/wasm/web/worker.js")}`,
  "engine.wasm": readFileSync(`${glue}/engine_bg.wasm`),
};

/**
 * The server's page, with its style and script inside it.
 * @param {string} reach What it may fetch.
 * @param {string} data Elements that stand before the script.
 */
function page(reach, data) {
  const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; worker-src blob:; style-src ${hash(style)}; img-src data:; font-src data:; connect-src ${reach}; base-uri 'none'; form-action 'none'`;
  const icon = `data:image/svg+xml,${encodeURIComponent(text(`${WEB}/icon.svg`))}`;
  return [
    ["<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" /><title>`],
    ["icon.svg", icon],
    ['<link rel="stylesheet" href="style.css" />', `<style>${style}</style>`],
    ['<script type="module" src="main.js"></script>', `${data}<script>${script}</script>`],
  ].reduce(
    (html, [old, replacement]) => {
      if (!html.includes(old)) throw new Error(`index.html has no ${old}`);
      return html.replace(old, () => replacement);
    },
    text(`${WEB}/index.html`),
  );
}

rmSync("dist/site", { recursive: true, force: true });
mkdirSync("dist/site", { recursive: true });
const files = { ...parts, "index.html": page("'self'", ""), "licences.txt": licences };
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/site/${name}`, content);

/** @type {(id: string, content: string) => string} */
const element = (id, content) => `<script type="text/plain" id="${id}">${content}</script>`;
const packed = Object.entries(parts).map(([name, content]) =>
  element(name, gzipSync(content, { level: 9 }).toString("base64")),
);
const single = page("'none'", packed.join("") + element("licences", licences));
for (const folder of ["dist", "dist/site"]) writeFileSync(`${folder}/recrea.html`, single);
console.log("Built dist/site/ and dist/recrea.html");
