// The module that Emscripten writes into the site.
export default function createProgram(options: object): Promise<Record<string, any>>;
