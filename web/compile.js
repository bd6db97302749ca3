// Compiles a zip of Python modules with Pyodide's own Python, and writes a zip of their bytecode.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// A fixed seed, for the same bytes each time. A traceback keeps its lines, and does without columns.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/sources.zip", readFileSync(JSON.parse(readFileSync(0, "utf8"))));
python.runPython(`
import importlib.util, marshal, warnings, zipfile

warnings.simplefilter("ignore")
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never to be checked against a source
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/bytecode.zip", "w") as bytecode:
    for path in sources.namelist():
        source = sources.read(path)
        # Level 2 drops docstrings, and would drop assertions with them.
        level = 0 if any(word in source for word in (b"assert ", b"assert(", b"__debug__", b"__doc__")) else 2
        code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        bytecode.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))
`);
process.stdout.write(python.FS.readFile("/bytecode.zip"));
