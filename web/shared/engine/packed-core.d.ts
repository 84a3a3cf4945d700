declare module "virtual:packed-core" {
  /** core.wasm, compressed with zlib, in base64. vite.config.js makes it. */
  const packed: string;
  export default packed;
}
