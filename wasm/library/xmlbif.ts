// XMLBIF 0.3, as Weka, JavaBayes, pyAgrum and pgmpy write it. Core checks that the result is a network.
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { checkLength } from "./data.js";
import { ObddError } from "./error.js";
import type { Network } from "./network.js";

/** Its children by tag, its attributes under "@", and its text. */
type Element = Record<string, unknown>;
type Refuse = (element: Element, reason: string) => never;
type Variable = Network["variables"][number];

const OTHER_FORMATS: Record<string, string> = {
  SMILE: "GeNIe's XDSL format",
  PMML: "PMML",
  PROBMODELXML: "OpenMarkov's ProbModelXML format",
  ANALYSISNOTEBOOK: "the XBN format",
};

const children = (element: Element, tag: string): Element[] => (element[tag] as Element[] | undefined) ?? [];
const texts = (element: Element, tag: string): string[] =>
  children(element, tag).map((child) => `${child["#text"] ?? ""}`.trim());

function parse(text: string): Element {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col = 1 } = verdict.err;
    throw new ObddError(`This is not well-formed XML. ${msg}`, "input", { line, column: col, length: 1 });
  }
  const parser = new XMLParser({
    ignoreAttributes: false,
    ignorePiTags: true,
    attributeNamePrefix: "@",
    alwaysCreateTextNode: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    captureMetaData: true,
    transformTagName: (tag) => tag.toUpperCase(),
    transformAttributeName: (name) => name.toUpperCase(),
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  try {
    return parser.parse(text);
  } catch (error) {
    throw new ObddError(`This XML cannot be read. ${(error as Error).message}`);
  }
}

function networkIn(document: Element, refuse: Refuse): Element {
  const [bif] = children(document, "BIF");
  if (!bif) {
    const root = Object.keys(document).find((tag) => !/^[#?]/.test(tag)) ?? "";
    const format = OTHER_FORMATS[root] ?? `XML with the root <${root.toLowerCase()}>`;
    throw new ObddError(`This is ${format}, which cannot be read. Save it as BIF, XMLBIF or Hugin .net.`);
  }
  const [network, second] = children(bif, "NETWORK");
  if (second) refuse(second, "The file holds more than one network. Keep just one.");
  if (!network) return refuse(bif, "The file holds no <NETWORK>.");
  // Earlier versions have other tags, and another order in their tables.
  const [old] = children(network, "PROBABILITY");
  if (old) refuse(old, "This is XMLBIF before version 0.3, which cannot be read. Save it as XMLBIF 0.3.");
  return network;
}

function variableOf(element: Element, refuse: Refuse): Variable {
  const name = texts(element, "NAME")[0] || refuse(element, "This variable has no <NAME>.");
  const type = `${element["@TYPE"] ?? texts(element, "TYPE")[0] ?? "nature"}`.toLowerCase();
  if (!["nature", "chance", "discrete"].includes(type))
    refuse(element, `The ${type} node "${name}" cannot be read: only discrete chance nodes can.`);
  const states = texts(element, "OUTCOME");
  if (states.length === 0) refuse(element, `"${name}" has no states (<OUTCOME>).`);
  return { name, states, parents: [], table: [] };
}

function probabilitiesIn(definition: Element, refuse: Refuse): number[] {
  const words = texts(definition, "TABLE").join(" ").match(/\S+/g) ?? [];
  return words.map((word) => {
    if (!/^\+?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(word))
      refuse(definition, `Expected a probability, but found "${word}".`);
    // Rounding such a number to 0 could change a decision.
    if (Number(word) < 2 ** -1022 && /^[^e]*[1-9]/i.test(word))
      refuse(definition, `${word} is too small: the least probability above 0 is 2.3e-308.`);
    return Number(word);
  });
}

export function readXmlbif(source: string): Network {
  checkLength(source, "network");
  const blankStart = source.length - source.trimStart().length;
  const linesAbove = source.slice(0, blankStart).split("\n").length - 1;
  const text = source.slice(blankStart).replace(/\r\n?/g, "\n");
  const refuse: Refuse = (element, reason) => {
    const metadata = Reflect.get(element, XMLParser.getMetaDataSymbol() as symbol) as
      | { startIndex?: number }
      | undefined;
    const lines = text.slice(0, metadata?.startIndex ?? 0).split("\n");
    const column = [...(lines.at(-1) ?? "")].length + 1;
    throw new ObddError(reason, "input", { line: linesAbove + lines.length, column, length: 1 });
  };

  const network = networkIn(parse(text), refuse);
  const declarations = children(network, "VARIABLE");
  const variables = declarations.map((element) => variableOf(element, refuse));
  const ids = new Map<string, number>();
  for (const [id, { name }] of variables.entries()) {
    if (ids.has(name)) refuse(declarations[id] as Element, `"${name}" is declared twice.`);
    ids.set(name, id);
  }
  for (const definition of children(network, "DEFINITION")) {
    const idOf = (name: string): number =>
      ids.get(name) ?? refuse(definition, `The variable "${name}" is not declared.`);
    const names = texts(definition, "FOR");
    if (names.length !== 1) refuse(definition, "A <DEFINITION> needs exactly one <FOR>.");
    const child = variables[idOf(names[0] as string)] as Variable;
    if (child.table.length > 0) refuse(definition, `"${child.name}" has two tables.`);
    child.parents = texts(definition, "GIVEN").map(idOf);
    child.table = probabilitiesIn(definition, refuse);
    const needed = child.parents.reduce(
      (size, id) => size * (variables[id] as Variable).states.length,
      child.states.length,
    );
    if (child.table.length !== needed)
      refuse(
        definition,
        `"${child.name}" needs ${needed} probabilities here, but has ${child.table.length}.`,
      );
  }
  const bare = variables.findIndex(({ table }) => table.length === 0);
  if (bare >= 0) refuse(declarations[bare] as Element, `"${variables[bare]?.name}" has no table.`);
  return { variables };
}
