// The licences of what a build contains: node scripts/lib/licences.js PACKAGE TARGET

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const FONTS = "crates/playground/web/fonts";

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** @param {string} folder */
function licenceTexts(folder) {
  return readdirSync(folder, { withFileTypes: true, recursive: true })
    .filter((entry) => entry.isFile() && /licen[cs]e|copying|notice/i.test(entry.name))
    .filter((entry) => !/\.(rs|py|toml)$/.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8").trim());
}

/**
 * Where a component offers MIT or Apache, we take it under MIT, whose text is a tenth as long.
 * @param {string} license
 * @param {string[]} texts
 */
function chosen(license, texts) {
  const offersMit = /MIT( OR |\/)|( OR |\/)MIT/.test(license) && !license.includes(" AND ");
  const others = texts.filter((text) => !text.includes("TERMS AND CONDITIONS FOR USE"));
  const hasMit = others.some((text) => text.includes("Permission is hereby granted"));
  return offersMit && hasMit ? others : texts;
}

/**
 * Each component and its licence, then each licence's text, once.
 * @param {string} root The package that is built.
 * @param {string} target
 */
export function notices(root, target) {
  const edges = "--edges=normal,no-proc-macro";
  const tree = cargo("tree", "-p", root, "--target", target, edges, "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, source?: string, manifest_path: string }[]} */
  const packages = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", target),
  ).packages;
  const components = packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name: `${name} ${version}`,
      license,
      texts: chosen(license, licenceTexts(dirname(manifest_path))),
    }));
  const fonts = "the fonts Fraunces and Nunito Sans";
  components.push({ name: fonts, license: "OFL-1.1", texts: licenceTexts(FONTS) });
  const printed = licenceTexts("crates/document/fonts");
  components.push({ name: "the font DejaVu Sans", license: "Bitstream-Vera", texts: printed });

  /** @type {Map<string, { terms: string, heads: string }>} */
  const shared = new Map();
  for (const { name, texts } of components) {
    for (const text of texts) {
      // The many copies of the MIT licence differ only in the notice above its terms.
      const terms = Math.max(0, text.indexOf("Permission is hereby granted"));
      const words = text.slice(terms).replace(/\s+/g, " ");
      const heads = (shared.get(words)?.heads ?? "") + `==== ${name}\n${text.slice(0, terms)}`;
      shared.set(words, { terms: text.slice(terms), heads });
    }
  }
  return [
    "Récréa is under the MIT or the Apache 2.0 licence, as you choose. It contains:",
    components.map(({ name, license }) => `  ${name}: ${license}`).join("\n"),
    `==== Récréa\n\n${readFileSync("LICENSE-MIT", "utf8")}`,
    ...[...shared.values()].map(({ heads, terms }) => `${heads}\n${terms}`),
  ].join("\n\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(notices(process.argv[2], process.argv[3]));
}
