declare module "game-icon:*" {
  /** SVG path data, in a square of 512. */
  const path: string;
  export default path;
}
