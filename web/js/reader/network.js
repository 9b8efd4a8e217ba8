// Runs the reader's networks, which are nothing but convolutions. tools/reader/ trains them.

/**
 * @typedef {{ width: number, height: number, depth: number, values: Float32Array }} Grid a pixel's channels lie together
 * @typedef {{ outputs: number, kernel: number, stride: number, dilation: number, biases: Float32Array, weights: Float32Array }} Layer
 */

/** @param {ArrayBuffer} file as `Network.packed` writes it @returns {Layer[][]} */
export function readNetworks(file) {
  let at = 0;
  const take = (/** @type {number} */ length) => {
    at += length;
    return file.slice(at - length, at);
  };
  const readLayer = () => {
    const [inputs, outputs, kernel, stride, dilation] = new Uint8Array(take(5));
    const [scales, biases] = [0, 1].map(() => new Float32Array(take(4 * outputs)));
    const bytes = new Int8Array(take(kernel * kernel * inputs * outputs));
    const weights = Float32Array.from(bytes, (byte, index) => byte * scales[index % outputs]);
    return { outputs, kernel, stride, dilation, biases, weights };
  };
  const networks = [];
  while (at < file.byteLength)
    networks.push(Array.from({ length: new Uint8Array(take(1))[0] }, readLayer));
  return networks;
}

/** @param {ImageData} image @returns {Grid} */
export function gridOf({ width, height, data }) {
  const values = new Float32Array(width * height * 3);
  for (let at = 0; at < values.length; at++) values[at] = data[at + Math.floor(at / 3)] / 255 - 0.5;
  return { width, height, depth: 3, values };
}

/**
 * What the kernel covers at one pixel, without the zeros, which are most of it after a rectifier.
 * @param {Grid} grid @param {Layer} layer @param {number} x @param {number} y
 * @param {Float32Array} inputs @param {Int32Array} rows of their weights @returns {number} how many
 */
function gather(
  { width, height, depth, values },
  { outputs, kernel, dilation },
  x,
  y,
  inputs,
  rows,
) {
  const reach = (kernel >> 1) * dilation;
  let count = 0;
  for (let tap = 0; tap < kernel * kernel; tap++) {
    const [u, v] = [
      x - reach + (tap % kernel) * dilation,
      y - reach + Math.floor(tap / kernel) * dilation,
    ];
    if (u < 0 || v < 0 || u >= width || v >= height) continue;
    const start = (v * width + u) * depth;
    for (let channel = 0; channel < depth; channel++) {
      inputs[count] = values[start + channel];
      rows[count] = (tap * depth + channel) * outputs;
      count += Number(inputs[count] !== 0);
    }
  }
  return count;
}

/** @param {Grid} grid @param {Layer} layer @param {number} floor of every result @returns {Grid} */
function convolve(grid, layer, floor) {
  const { outputs, kernel, stride, biases, weights } = layer;
  const [width, height] = [Math.ceil(grid.width / stride), Math.ceil(grid.height / stride)];
  const values = new Float32Array(width * height * outputs);
  const inputs = new Float32Array(kernel * kernel * grid.depth);
  const rows = new Int32Array(inputs.length);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const count = gather(
      grid,
      layer,
      (pixel % width) * stride,
      Math.floor(pixel / width) * stride,
      inputs,
      rows,
    );
    // Four sums at a time stay in registers, which is three times as quick as one.
    for (let next = 0; next < outputs; next += 4) {
      const first = Math.min(next, outputs - 4);
      let a = biases[first];
      let b = biases[first + 1];
      let c = biases[first + 2];
      let d = biases[first + 3];
      for (let index = 0; index < count; index++) {
        const input = inputs[index];
        const row = rows[index] + first;
        a += input * weights[row];
        b += input * weights[row + 1];
        c += input * weights[row + 2];
        d += input * weights[row + 3];
      }
      const at = pixel * outputs + first;
      values[at] = Math.max(a, floor);
      values[at + 1] = Math.max(b, floor);
      values[at + 2] = Math.max(c, floor);
      values[at + 3] = Math.max(d, floor);
    }
  }
  return { width, height, depth: outputs, values };
}

/** @param {Grid} grid @returns {Grid} the greatest of each channel, as one pixel */
function pooled({ depth, values }) {
  const greatest = new Float32Array(depth);
  for (let at = 0; at < values.length; at++)
    greatest[at % depth] = Math.max(greatest[at % depth], values[at]);
  return { width: 1, height: 1, depth, values: greatest };
}

/** @param {Layer[]} network @param {Grid} grid @param {boolean} pools before its last layer */
export function run(network, grid, pools) {
  const hidden = network.slice(0, -1).reduce((below, layer) => convolve(below, layer, 0), grid);
  return convolve(pools ? pooled(hidden) : hidden, network[network.length - 1], -Infinity);
}
