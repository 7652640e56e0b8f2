# Runs the programs NATIVE and WASM, the second under Node, and fails unless they print the same.
if(NOT EXISTS ${WASM})
    message(FATAL_ERROR "${WASM} is missing. Run scripts/build-wasm.")
endif()

set(start [[
    const wasi = new (require("wasi").WASI)({version: "preview1", returnOnExit: true});
    const program = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
    const imports = {wasi_snapshot_preview1: wasi.wasiImport};
    process.exitCode = wasi.start(new WebAssembly.Instance(program, imports));
]])
execute_process(COMMAND ${NATIVE} OUTPUT_FILE native.txt COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND node --experimental-wasi-unstable-preview1 --no-warnings -e "${start}" ${WASM}
    OUTPUT_FILE wasm.txt COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND diff native.txt wasm.txt COMMAND_ERROR_IS_FATAL ANY)
