// Loads and runs the models that browser.py serves, on WebGPU.
let log = [];
for (const level of ["log", "info", "warn", "error", "debug"])
  console[level] = (...words) => log.push(words.join(" "));

const ort = await import("/dist/ort.webgpu.min.mjs");
ort.env.wasm.numThreads = 1;
ort.env.logLevel = "verbose"; // Only that level tells where each node is placed.

const ARRAYS = {
  float32: Float32Array, float64: Float64Array, bool: Uint8Array,
  int8: Int8Array, int16: Int16Array, int32: Int32Array, int64: BigInt64Array,
  uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, uint64: BigUint64Array,
};

const decode = ({type, data, shape}) =>
  new ort.Tensor(type, new ARRAYS[type](Uint8Array.fromBase64(data).buffer), shape);
const encode = ({type, data, dims}) =>
  ({type, shape: dims, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength).toBase64()});

async function attempt({model, feeds}) {
  const answer = {};
  let session;
  log = [];
  try {
    const options = {executionProviders: ["webgpu"], logSeverityLevel: 0, logVerbosityLevel: 1};
    session = await ort.InferenceSession.create(Uint8Array.fromBase64(model), options);
    if (feeds) {
      const inputs = Object.entries(feeds).map(([name, value]) => [name, decode(value)]);
      const results = await session.run(Object.fromEntries(inputs));
      answer.outputs = session.outputNames.map(name => encode(results[name]));
    }
  } catch (error) {
    answer.error = String(error);
  }
  answer.log = log.filter(line => /VerifyEachNodeIsAssignedToAnEp|\[E:/.test(line));
  await session?.release().catch(() => {});
  return answer;
}

for (let answer = null; ; ) {
  const response = await fetch("/next", {method: "POST", body: JSON.stringify(answer)});
  answer = await attempt(await response.json());
}
