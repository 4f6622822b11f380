// The build renders an imported template, and bundles the result as text.
declare module "*.html" {
  const markup: string;
  export default markup;
}
