// Puts the page and the compiled engine together: node scripts/lib/bundle.js GLUE-FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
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
const engine = readFileSync(`${glue}/engine_bg.wasm`);
const worker = transformSync(`${text(`${glue}/engine.js`)}\n${text("crates/wasm/web/worker.js")}`, {
  minify: true,
}).code;

/** @type {(id: string, content: string, more?: string) => string} */
const element = (id, content, more = "") =>
  `<script type="text/plain" id="${id}"${more}>${content}</script>`;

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
    [
      '<script type="module" src="main.js"></script>',
      `${element("worker", worker)}${data}<script>${script}</script>`,
    ],
  ].reduce(
    (html, [old, replacement]) => {
      if (!html.includes(old)) throw new Error(`index.html has no ${old}`);
      return html.replace(old, () => replacement);
    },
    text(`${WEB}/index.html`),
  );
}

/**
 * Five characters for four bytes, a sixteenth less than base 64. The digits are the characters from
 * 39 on, but for 60, the `<` that could end their element.
 * @param {Buffer} bytes
 */
function base85(bytes) {
  const padded = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  const digits = Buffer.alloc((5 * padded.length) / 4).map((_, at) => {
    const word = padded.readUInt32BE(4 * Math.floor(at / 5));
    const code = 39 + (Math.floor(word / 85 ** (4 - (at % 5))) % 85);
    return code < 60 ? code : code + 1;
  });
  return new TextDecoder().decode(digits);
}

rmSync("dist/site", { recursive: true, force: true });
mkdirSync("dist/site", { recursive: true });
const files = { "engine.wasm": engine, "index.html": page("'self'", ""), "licences.txt": licences };
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/site/${name}`, content);

const packed = gzipSync(engine, { level: 9 });
const data = element("engine", base85(packed), ` data-bytes="${packed.length}"`);
const single = page("'none'", data + element("licences", licences));
for (const folder of ["dist", "dist/site"]) writeFileSync(`${folder}/recrea.html`, single);
console.log("Built dist/site/ and dist/recrea.html");
