// One training step in TensorFlow.js and in jax-js: float32, a dense head, squared error and plain SGD.
// Each takes the weights by gatelab's names, so that the benchmark can check that all three compute the same losses.

import { defaultDevice, init, jit, nn, numpy as np, tree, valueAndGrad } from "@jax-js/jax";
import * as tf from "@tensorflow/tfjs";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";

const SUFFIXES = { rnn: [""], lstm: ["_i", "_f", "_c", "_o"], gru: ["_z", "_r", "_h"] };

const isTokens = (x) => !Array.isArray(x[0][0]);

async function tfjs({ cell, inputs, x, y, weights, rate }, backend) {
  tf.enableProdMode();
  setWasmPaths("./");
  if (!(await tf.setBackend(backend))) return null;
  const layer = tf.layers[{ rnn: "simpleRNN", lstm: "lstm", gru: "gru" }[cell]]({
    units: weights.V[0].length,
    inputShape: [x[0].length, inputs],
    recurrentActivation: "sigmoid",
    recurrentInitializer: "zeros",
    implementation: 2,
  });
  const model = tf.sequential({ layers: [layer, tf.layers.dense({ units: 1 })] });
  // Its z is our 1 − z.
  const part = (letter, suffix) => tf.tensor(weights[`layer1.${letter}${suffix}`]).mul(suffix === "_z" ? -1 : 1);
  const stacked = (letter) => tf.concat(SUFFIXES[cell].map((suffix) => part(letter, suffix))).transpose();
  model.setWeights([...["W", "U", "b"].map(stacked), tf.tensor(weights.V).transpose(), tf.tensor(weights.b_y)]);
  model.compile({ optimizer: tf.train.sgd(rate), loss: "meanSquaredError" });
  const xs = isTokens(x) ? tf.oneHot(tf.tensor(x, undefined, "int32"), inputs).toFloat() : tf.tensor(x);
  const ys = tf.tensor(y);
  return () => model.trainOnBatch(xs, ys);
}

// A jax-js function consumes its arguments; `.ref` keeps one for later.
const JAX_STEPS = {
  rnn: (sum, h) => [np.tanh(sum("", h))],
  lstm(sum, h, c) {
    const [f, i, o] = ["_f", "_i", "_o"].map((gate) => nn.sigmoid(sum(gate, h.ref)));
    const next = f.mul(c).add(i.mul(np.tanh(sum("_c", h))));
    return [o.mul(np.tanh(next.ref)), next];
  },
  gru(sum, h) {
    const [z, r] = ["_z", "_r"].map((gate) => nn.sigmoid(sum(gate, h.ref)));
    const candidate = np.tanh(sum("_h", r.mul(h.ref)));
    return [h.ref.add(z.mul(candidate.sub(h)))];
  },
};

/** For each step, a function from a gate to its W x. */
const vectorInputs = (p, xs) => xs.map((x) => (gate) => np.matmul(x.ref, p[`W${gate}`].ref));

/** The same for tokens, with one look-up for all steps. */
function tokenInputs(p, tokens, steps) {
  const rows = {};
  return Array.from({ length: steps }, (_, t) => (gate) => {
    rows[gate] ??= np.split(np.take(p[`W${gate}`].ref, tokens.ref, 0), steps, 0);
    return rows[gate][t];
  });
}

/** W x + U h + b with a product for each gate. */
const separateSums = (p, x) => (gate, h) =>
  x(gate)
    .add(np.matmul(h, p[`U${gate}`].ref))
    .add(p[`b${gate}`].ref);

/** The same with one product for all gates that read h itself. */
function joinedSums(p, x, gates) {
  let sums;
  return (gate, h) => {
    if (!gates.includes(gate)) return separateSums(p, x)(gate, h);
    if (sums) h.dispose();
    sums ??= np.split(separateSums(p, x)("_all", h), gates.length, 1);
    return sums[gates.indexOf(gate)];
  };
}

async function jaxjs({ cell, x, y, weights, rate }, form) {
  await init("wasm");
  defaultDevice("wasm");
  const joined = form === "joined" ? SUFFIXES[cell].filter((suffix) => suffix !== "_h") : [];
  let parameters = { V: np.array(weights.V).transpose(), b_y: np.array(weights.b_y) };
  for (const letter of "WUb") {
    const stacked = (gates) => np.array(gates.flatMap((gate) => weights[`layer1.${letter}${gate}`])).transpose();
    if (joined.length) parameters[`${letter}_all`] = stacked(joined);
    for (const gate of SUFFIXES[cell]) if (!joined.includes(gate)) parameters[letter + gate] = stacked([gate]);
  }
  const loss = (p, xs, ys) => {
    let state = Array.from({ length: cell === "lstm" ? 2 : 1 }, () => np.zeros([x.length, weights.V[0].length]));
    const inputs = isTokens(x) ? tokenInputs(p, xs, x[0].length) : vectorInputs(p, xs);
    for (const xt of inputs) state = JAX_STEPS[cell](joinedSums(p, xt, joined), ...state);
    const error = np.matmul(state[0], p.V.ref).add(p.b_y.ref).sub(ys);
    tree.dispose([p, xs, state.slice(1)]);
    return np.square(error).mean();
  };
  const update = jit((p, xs, ys) => {
    const [value, gradients] = valueAndGrad(loss)(tree.ref(p), xs, ys);
    return [value, tree.map((weight, gradient) => weight.sub(gradient.mul(rate)), p, gradients)];
  });
  const byStep = x[0].map((_, t) => x.map((example) => example[t]));
  const xs = isTokens(x) ? np.array(byStep.flat(), { dtype: np.int32 }) : byStep.map((step) => np.array(step));
  const ys = np.array(y);
  return async () => {
    const [value, next] = update(parameters, tree.ref(xs), ys.ref);
    parameters = next;
    for (const weight of Object.values(next)) await weight.blockUntilReady(); // results are lazy until asked for
    return value.jsAsync();
  };
}

const steppers = new Map();

globalThis.peers = {
  /** Build one form of one library's step. False if this browser cannot run it. */
  async prepare(library, form, task) {
    const step = await { tfjs, jaxjs }[library](task, form);
    steppers.set(`${library} ${form}`, step);
    return step !== null;
  },
  async time(library, form, steps) {
    const step = steppers.get(`${library} ${form}`);
    if (library === "tfjs") await tf.setBackend(form);
    const result = { losses: [], ms: [] };
    for (let n = 0; n < steps; n++) {
      const began = performance.now();
      result.losses.push(await step());
      result.ms.push(performance.now() - began);
    }
    return result;
  },
};
postMessage("up");
