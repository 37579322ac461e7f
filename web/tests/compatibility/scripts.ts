// Finds the browser's features that a script uses, by their paths in MDN's data.

import ts from "typescript";
import { featureAt, isTooNew, partsOf } from "./support";

const lookbehind = "javascript.regular_expressions.lookbehind_assertion";

/** No compiler can rewrite one, and a pattern may be put together from text. */
const lookbehindsIn = (code: string) => (/\(\?<[=!]/.test(code) ? [lookbehind] : []);

const listed = (paths: string[]) => paths.filter((path) => featureAt(path)).slice(0, 1);

/** TypeScript has ReadonlyArray and ArrayConstructor where MDN has only Array. */
function pathsOf(owner: string, member: string): string[] {
  const name = owner.replace(/^Readonly|Constructor$/, "").replace("IteratorObject", "Iterator");
  return ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"].flatMap(
    (root) => [`${root}.${name}.${member}`, `${root}.${name}.${member}_static`],
  );
}

const eventPaths = (event: string) =>
  ["Element", "HTMLElement", "Window", "Document"].map((on) => `api.${on}.${event}_event`);

/** The interface, namespace or global variable that a declaration is a part of. */
function ownerOf({ parent }: ts.Node): string {
  const owner = ts.findAncestor(parent, (node) => "name" in node) as ts.NamedDeclaration;
  return owner?.name?.getText() ?? "Window";
}

/** A type's name, and those of all that it inherits from. */
function lineageOf(type: ts.Type): string[] {
  return [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineageOf)];
}

/** Of a typed file, in which the compiler knows what each name stands for. */
export function featuresOfSource(file: ts.SourceFile, program: ts.Program): string[] {
  const checker = program.getTypeChecker();

  function ofName(name: string, symbol: ts.Symbol | undefined, holder?: ts.Type): string[] {
    const declarations = (symbol?.declarations ?? []).filter((each) =>
      program.isSourceFileDefaultLibrary(each.getSourceFile()),
    );
    return declarations.flatMap((declaration) => {
      // MDN lists a member of a mixin, such as ParentNode, under each interface that has it.
      const owners = [ownerOf(declaration), ...(holder ? lineageOf(holder) : [])];
      const globals = holder ? [] : [`api.${name}`, `javascript.builtins.${name}`];
      return listed([...owners.flatMap((owner) => pathsOf(owner, name)), ...globals]);
    });
  }

  function ofMember(holder: ts.Node, name: string): string[] {
    const type = checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
    return ofName(name, type.getProperty(name), type);
  }

  function ofMarkup({ tagName, attributes }: ts.JsxOpeningLikeElement): string[] {
    const element = `html.elements.${tagName.getText()}`;
    if (!featureAt(element)) return [];
    const names = attributes.properties.map(({ name }) => name?.getText().toLowerCase() ?? "");
    const ofAttribute = (name: string) =>
      name.startsWith("on")
        ? eventPaths(name.slice(2))
        : [`${element}.${name}`, `html.global_attributes.${name}`];
    return [element, ...names.flatMap((name) => listed(ofAttribute(name)))];
  }

  function ofNode(node: ts.Node): string[] {
    const { parent } = node;
    if (ts.isJsxOpeningLikeElement(node)) return ofMarkup(node);
    if (ts.isPropertyAccessExpression(node)) return ofMember(node.expression, node.name.text);
    if (ts.isBindingElement(node)) {
      return ofMember(parent, (node.propertyName ?? node.name).getText());
    }
    if (ts.isStringLiteral(node) && ts.isCallExpression(parent)) {
      const listens = parent.expression.getText().endsWith("addEventListener");
      return listens ? listed(eventPaths(node.text)) : [];
    }
    const isVariable = ts.isIdentifier(node) && (parent as ts.NamedDeclaration).name !== node;
    return isVariable ? ofName(node.text, checker.getSymbolAtLocation(node)) : [];
  }

  const found = lookbehindsIn(file.text);
  function visit(node: ts.Node): void {
    if (ts.isPartOfTypeNode(node)) return;
    found.push(...ofNode(node));
    ts.forEachChild(node, visit);
  }
  visit(file);
  return [...new Set(found)];
}

/**
 * Of a library's built code, which has no types. A call counts as too new if everything in the
 * browser that has its name is, unless the code defines that name itself.
 */
export function tooNewInBuiltCode(code: string): string[] {
  const called = new Set<string>();
  const defined = new Set<string>();
  const nameOf = (node: ts.Node) =>
    (ts.isPropertyAccessExpression(node) ? node.name : node).getText();
  function visit(node: ts.Node): void {
    const { name } = node as ts.NamedDeclaration;
    if (ts.isCallOrNewExpression(node)) called.add(nameOf(node.expression));
    else if (name && !ts.isPropertyAccessExpression(node)) defined.add(name.getText());
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("built.js", code, ts.ScriptTarget.Latest, true));

  const roots = ["api", "javascript.builtins"];
  const owners = roots.flatMap((root) => [root, ...partsOf(root).map((of) => `${root}.${of}`)]);
  const tooNew = [...called]
    .filter((name) => /^\w+$/.test(name) && !defined.has(name))
    .flatMap((name) => {
      const paths = owners
        .flatMap((owner) => [`${owner}.${name}`, `${owner}.${name}_static`])
        .filter((path) => featureAt(path));
      return paths.every(isTooNew) ? paths.slice(0, 1) : [];
    });
  return [...lookbehindsIn(code), ...tooNew];
}
