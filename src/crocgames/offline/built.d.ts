// What the build puts beside the workers.

interface ReleaseFile {
  hash: string;
  bytes: number;
  type: string;
}

/** The folder that holds this release. */
declare const NAME: string;
/** By path from the app's address. */
declare const RELEASE: Record<string, ReleaseFile>;

declare module "*/pyodide.js" {
  export { loadPyodide } from "pyodide";
}

declare module "*/pyodide.asm.js" {
  type Settings = NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>;
  const create: NonNullable<Settings["createPyodideModule"]>;
  export default create;
}

declare module "*/runtime.js" {
  const runtime: { bytes: number; wasmBytes: number; lock: string };
  export default runtime;
}
