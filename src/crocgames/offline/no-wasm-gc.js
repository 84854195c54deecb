// Keeps Pyodide from using WebAssembly's garbage collection in WebKit, where that crashes iOS 18
// (WebKit bug 293113). Pyodide has two small modules that use it, and does without them if they
// fail to compile. A worker cannot tell an iPad from a Mac, so this holds for Safari on both.

const EXPORTS = /trampoline_call|JsvError_Check/;
const SMALL = 2000;

/** @template {AllowSharedBufferSource} T @param {T} bytes */
function refuseGc(bytes) {
  if (bytes.byteLength < SMALL && EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("It uses garbage collection.");
  return bytes;
}

// Every browser on iOS is WebKit, and none of them calls itself "Chrome/".
if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuseGc(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(refuseGc(bytes)),
  });
}
